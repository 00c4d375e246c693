// The paste box and the file picker. Both only pass on new receipts, and store nothing.

import { create, find } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { MOST_BYTES, MOST_MEGABYTES, readTexts } from "./inbox-files";
import { type Found, findReceipts, unfinishedEnd } from "./receipt";

/** The limit for one paste or file. */
const MOST_RECEIPTS = 2000;
/** Some keyboards paste a line at a time. */
const PAUSE_MILLISECONDS = 50;

/** Takes the receipts found, and optionally a status message to show instead of the usual one. */
type Receiver = (found: Found[], status?: string) => Promise<void>;

export class Inbox {
  readonly #root: HTMLElement;
  readonly #field: HTMLTextAreaElement;
  readonly #receive: Receiver;

  constructor(root: HTMLElement, receive: Receiver, signal: AbortSignal) {
    this.#root = root;
    this.#field = find(root, "[data-receipts]");
    this.#receive = receive;

    let timer: number | undefined;
    const takeSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.takeText(), PAUSE_MILLISECONDS);
    };
    const picker = part<HTMLInputElement>(root, "files");
    const pick = () => {
      void this.takeFiles([...(picker.files ?? [])]);
      picker.value = "";
    };
    this.#field.addEventListener("input", takeSoon, { signal });
    this.#field.addEventListener("paste", () => this.#makeRoom(), { signal });
    picker.addEventListener("change", pick, { signal });
    onPress(part(root, "pick"), () => picker.click(), signal);
  }

  clear(): void {
    this.#field.value = "";
  }

  /** Moves the receipts out of the box. Leaves a text with none or too many, and an incomplete last receipt. */
  takeText(): Promise<void> {
    const chat = this.#field.value;
    part(this.#root, "file-notes").replaceChildren();
    if (chat.length > MOST_BYTES) return this.#receive([], tooMuch());
    const found = findReceipts(chat);
    if (found.length > MOST_RECEIPTS) return this.#receive([], tooMuch());
    if (found.length === 0) return this.#receive([], chat.trim() ? t("homework.results.none") : "");
    this.#field.value = unfinishedEnd(chat);
    return this.#receive(found);
  }

  async takeFiles(files: File[]): Promise<void> {
    const results = [];
    for (const file of files) results.push(await readReceipts(file));
    await this.#receive(results.filter((result) => typeof result !== "string").flat());
    const notes = results.filter((result) => typeof result === "string");
    part(this.#root, "file-notes").replaceChildren(...notes.map((note) => create("p", {}, note)));
  }

  /** Moves the cursor to a new last line before a paste, since a tap may have put it inside an incomplete receipt. */
  #makeRoom(): void {
    const field = this.#field;
    const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
    if (!replacesAll) field.setRangeText("\n", field.value.length, field.value.length, "end");
  }
}

/** The receipts in a file, or an error message. */
async function readReceipts(file: File): Promise<Found[] | string> {
  const { name } = file;
  try {
    const found = (await readTexts(file)).flatMap(findReceipts);
    if (found.length > MOST_RECEIPTS) return `${name}: ${tooMuch()}`;
    return found.length > 0 ? found : t("homework.results.file_empty", { name });
  } catch (error) {
    const key = error instanceof RangeError ? "homework.results.file_large" : "homework.results.file_broken";
    return t(key, { name, megabytes: MOST_MEGABYTES });
  }
}

function tooMuch(): string {
  return t("homework.results.too_much", { count: MOST_RECEIPTS, megabytes: MOST_MEGABYTES });
}
