// <hanoi-results>: finds the receipts in whatever is pasted or dropped, and marks them again.

import { part } from "../homework/parts";
import { type Found, findReceipts } from "../homework/receipt";
import { create, find, setText } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { followFields } from "../lib/fields";
import { loadProblemsFor, type Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { MOST_BYTES, MOST_MEGABYTES, readTexts } from "./files";
import { gather, type Rejected } from "./gather";
import { eraseKept, keep, readKept } from "./memory";
import { Section } from "./section";

const MOST_RECEIPTS = 2000;
/** Some keyboards paste a line at a time, and the whole text is read after each change. */
const PAUSE_MILLISECONDS = 50;

export class ResultsElement extends LiveElement {
  #problems!: Problems;
  #sections: Section[] = [];
  #settle = () => true;

  protected start(signal: AbortSignal): void {
    const opening = this.#open(signal);
    const drop = async (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      // The browser withholds them once the event is over.
      const files = [...(event.dataTransfer?.files ?? [])];
      if (await opening) await this.#addFiles(files);
    };
    // On the whole window and at once, since a browser would leave the page for a file that nothing takes.
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener("drop", drop, { signal });
  }

  /** False if the problems could not be had. */
  async #open(signal: AbortSignal): Promise<boolean> {
    const problems = await loadProblemsFor(this);
    if (signal.aborted) return false;
    if (!problems) {
      setText(part(this, "status"), t("homework.no_engine"));
      return false;
    }
    this.#problems = problems;

    this.#field.value ||= readKept().receipts;
    const update = () => this.#draw();
    this.#settle = followFields(part(this, "inbox"), { output: this, update, pause: PAUSE_MILLISECONDS, signal });
    this.#settle();

    const picker = part<HTMLInputElement>(this, "files");
    const pick = () => {
      void this.#addFiles([...(picker.files ?? [])]);
      picker.value = "";
    };
    this.#field.addEventListener("paste", () => this.#makeRoom(), { signal });
    picker.addEventListener("change", pick, { signal });
    part(this, "pick").addEventListener("click", () => picker.click(), { signal });
    part(this, "erase").addEventListener("click", () => this.#erase(), { signal });
    addEventListener("storage", (event) => this.#catchUp(event), { signal });
    return true;
  }

  get #field(): HTMLTextAreaElement {
    return find(this, "[data-receipts]");
  }

  #draw(): boolean {
    const chat = this.#field.value;
    const found = chat.length > MOST_BYTES ? undefined : findReceipts(chat);
    const fits = found !== undefined && found.length <= MOST_RECEIPTS;
    const { groups, rejected } = gather(fits ? found : [], this.#problems);
    if (fits && receiptsText(found) !== readKept().receipts) {
      keep((kept) => {
        kept.receipts = receiptsText(found);
      });
    }

    this.#sections = groups.map((group) => new Section(group, this.#problems, this, () => this.#drawRolls()));
    const kept = readKept();
    for (const section of this.#sections) section.drawScores(kept);
    this.#drawRolls();
    find(this, "[data-results]").replaceChildren(...this.#sections.map(({ element }) => element));
    part(this, "rejected").hidden = rejected.length === 0;
    part(this, "rejections").replaceChildren(...rejected.map(rejection));

    const count = groups.reduce((sum, { students }) => sum + students.length, 0);
    const tally = t(count > 0 ? "homework.results.found" : "homework.results.none", { count });
    const status = fits ? tally : t("homework.results.too_much", { count: MOST_RECEIPTS, megabytes: MOST_MEGABYTES });
    setText(part(this, "status"), chat.trim() ? status : "");
    part(this, "file-notes").replaceChildren();
    return true;
  }

  /** One class's list serves all of its assignments. */
  #drawRolls(): void {
    const kept = readKept();
    for (const section of this.#sections) section.drawRoll(kept);
  }

  /** Sends a paste to a new line at the end, since a tap leaves the cursor inside some receipt that it would break. */
  #makeRoom(): void {
    const field = this.#field;
    const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
    if (!replacesAll) field.setRangeText("\n", field.value.length, field.value.length, "end");
  }

  /** Puts the files' receipts into the field, which stays the one source of the tables. */
  async #addFiles(files: File[]): Promise<void> {
    const added: string[] = [];
    const notes: string[] = [];
    for (const file of files) {
      try {
        const found = (await readTexts(file)).flatMap(findReceipts);
        if (found.length > 0) added.push(receiptsText(found));
        else notes.push(t("homework.results.file_empty", { name: file.name }));
      } catch (error) {
        const key = error instanceof RangeError ? "homework.results.file_large" : "homework.results.file_broken";
        notes.push(t(key, { name: file.name, megabytes: MOST_MEGABYTES }));
      }
    }
    this.#field.value = [this.#field.value.trimEnd(), ...added].join("\n").trimStart();
    this.#settle();
    part(this, "file-notes").replaceChildren(...notes.map((note) => create("p", {}, note)));
  }

  /** Takes up what another window has stored, so that neither writes over the other's receipts. */
  #catchUp({ key }: StorageEvent): void {
    if (key !== null && key !== "hanoi.results") return;
    const kept = readKept();
    if (kept.receipts !== receiptsText(findReceipts(this.#field.value))) this.#field.value = kept.receipts;
    this.#settle();
    for (const section of this.#sections) section.drawScores(kept);
    this.#drawRolls();
  }

  #erase(): void {
    if (!confirm(t("homework.results.confirm_erase"))) return;
    this.#field.value = "";
    this.#settle();
    eraseKept();
    setText(part(this, "status"), t("homework.results.erased"));
  }
}

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

/** The receipts alone, one to a line. The lost beginnings come first, so that none is read as the end of a cut one. */
function receiptsText(found: Found[]): string {
  const texts = found.map(({ text }) => text);
  const hasOpening = (text: string) => text.startsWith("HANOI");
  return [...texts.filter((text) => !hasOpening(text)), ...texts.filter(hasOpening)].join("\n");
}

function rejection({ fault, name }: Rejected): HTMLElement {
  const who = create("b", {}, name || t("homework.results.nameless"));
  return create("li", { "data-fault": fault }, who, `: ${t(`homework.rejected.${fault}`)}`);
}
