// The paste box and the file picker. They pass on receipts and the teacher's file, and store nothing themselves.

import { create, find } from "../../lib/dom";
import { onPress, part } from "../../lib/parts";
import { t } from "../../lib/strings";
import { type Contents, MOST_BYTES, MOST_MEGABYTES, readContents } from "../inbox-files";
import { type Found, findReceipts, unfinishedEnd } from "../receipt";
import { isTeacherFile } from "../records/file-format";
import type { TeacherFile } from "../teacher-file";

/** The limit for one paste or file. */
const MOST_RECEIPTS = 2000;
/** Some keyboards paste a line at a time. */
const PAUSE_MILLISECONDS = 50;

/** More names of skipped files would bury the other notes. */
const MOST_NAMED = 5;

interface Receiver {
  /** Stores each text's receipts, and shows `status` instead of the usual message. Returns false if there was no room. */
  receive(chats: Found[][], status?: string): Promise<boolean>;
  file: TeacherFile;
}

export class Inbox {
  readonly #root: HTMLElement;
  readonly #field: HTMLTextAreaElement;
  readonly #receiver: Receiver;

  constructor(root: HTMLElement, receiver: Receiver, signal: AbortSignal) {
    this.#root = root;
    this.#field = find(root, "[data-receipts]");
    this.#receiver = receiver;

    let timer: number | undefined;
    const takeSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#takeText(), PAUSE_MILLISECONDS);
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
    this.#note([]);
  }

  async takeFiles(files: File[]): Promise<void> {
    const read = [];
    for (const file of files) read.push(await this.#read(file));
    await this.#receiver.receive(read.flatMap(({ chats }) => chats));
    this.#note(read.flatMap(({ notes }) => notes));
  }

  /** Moves the receipts out of the box. Leaves a text with none or too many, and an incomplete last receipt. */
  async #takeText(): Promise<void> {
    const chat = this.#field.value;
    const say = (status: string) => void this.#receiver.receive([], status);
    this.#note([]);
    if (chat.length > MOST_BYTES) return say(tooMuch());
    // A phone may open the file as text, and offer only to copy it.
    if (isTeacherFile(chat)) {
      this.#field.value = "";
      return this.#note([await this.#receiver.file.open(chat, t("results.pasted_file"))]);
    }
    const found = findReceipts(chat);
    if (found.length > MOST_RECEIPTS) return say(tooMuch());
    if (found.length === 0) return say(chat.trim() ? t("homework.results.none") : "");
    this.#field.value = unfinishedEnd(chat);
    if (!(await this.#receiver.receive([found]))) this.#field.value = chat;
  }

  /** Merges any teacher's file at once, and returns the receipts of the other texts. */
  async #read(file: File): Promise<{ chats: Found[][]; notes: string[] }> {
    const { name } = file;
    let contents: Contents;
    try {
      contents = await readContents(file);
    } catch (error) {
      const key = error instanceof RangeError ? "homework.results.file_large" : "homework.results.file_broken";
      return { chats: [], notes: [t(key, { name, megabytes: MOST_MEGABYTES })] };
    }
    const { texts, skipped } = contents;
    const notes = [];
    for (const text of texts.filter(isTeacherFile)) notes.push(await this.#receiver.file.open(text, name));
    const chats = texts.filter((text) => !isTeacherFile(text)).map(findReceipts);
    const found = chats.flat();
    if (found.length > MOST_RECEIPTS) return { chats: [], notes: [...notes, `${name}: ${tooMuch()}`] };
    if (found.length + notes.length === 0) notes.push(t("homework.results.file_empty", { name }));
    const names = [...skipped.slice(0, MOST_NAMED), ...(skipped.length > MOST_NAMED ? ["…"] : [])].join(", ");
    if (skipped.length > 0) notes.push(t("results.skipped", { name, count: skipped.length, names }));
    return { chats, notes };
  }

  #note(notes: string[]): void {
    part(this.#root, "file-notes").replaceChildren(...notes.map((note) => create("p", {}, note)));
  }

  /** Moves the cursor to a new last line before a paste, since a tap may have put it inside an incomplete receipt. */
  #makeRoom(): void {
    const field = this.#field;
    const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
    if (!replacesAll) field.setRangeText("\n", field.value.length, field.value.length, "end");
  }
}

function tooMuch(): string {
  return t("homework.results.too_much", { count: MOST_RECEIPTS, megabytes: MOST_MEGABYTES });
}
