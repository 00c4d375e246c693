// The panel that saves the teacher's file, says whether it is up to date, and finishes on a shared computer.

import { isText } from "../lib/checks";
import { create, setText } from "../lib/dom";
import { downloadText } from "../lib/export";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { MOST_MEGABYTES, readContents } from "./inbox-files";
import { followRenames, store } from "./records/classes";
import { isTeacherFile, mergeFile, readFile, stampOf, writeFile } from "./records/file-format";
import { inventory, nameReceipts } from "./records/inventory";
import { MOST_KEPT, NoRoom } from "./records/receipts";
import type { Records } from "./records/records";

/** The store's top-level field `filed` is the stamp of the records when they were last all in a file. */
const fields = store.collection(isText);

interface Page {
  /** Called after a file has been merged, or everything erased. */
  onChange(isErased: boolean): void;
}

export class TeacherFile {
  readonly #root: HTMLElement;
  readonly #records: Records;
  readonly #page: Page;
  /** The stamp of the file that the teacher is asked about. */
  #finishedAt = "";

  constructor(root: HTMLElement, records: Records, page: Page, signal: AbortSignal) {
    [this.#root, this.#records, this.#page] = [root, records, page];
    onPress(part(root, "backup"), () => this.#save(), signal);
    onPress(part(root, "finish-here"), () => this.#beginFinishing(), signal);
    onPress(part(root, "have-file"), () => this.#finish(), signal);
    onPress(part(root, "not-yet"), () => this.#stopFinishing(""), signal);
    records.follow(() => this.draw(), signal);
    this.draw();
  }

  draw(): void {
    const stamp = this.#stamp;
    const state = !stamp ? "empty" : stamp === fields.get("filed") ? "filed" : "unfiled";
    this.#root.dataset.file = state;
    setText(part(this.#root, "file-state"), t(`classes.file.${state}`));
    part(this.#root, "backup").classList.toggle("primary", state === "unfiled");
    part(this.#root, "file-actions").hidden = state === "empty";
  }

  /** Merges a teacher's file, and returns what to tell her. */
  async open(text: string, name: string): Promise<string> {
    const { kinds } = this.#records;
    const contents = readFile(text, kinds);
    if (typeof contents === "string") return t(`classes.file.${contents}`, { name });
    const wasFiled = this.#isFiled;
    const before = this.#records.receipts.kept();
    try {
      await mergeFile(contents, kinds);
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
      return t("classes.file.no_room", MOST_KEPT);
    }
    if (wasFiled || this.#stamp === stampOf(contents.records.values())) fields.set("filed", this.#stamp);
    followRenames();
    this.#page.onChange(false);
    this.draw();
    const left = this.#records.receipts.all();
    const erased = nameReceipts(before.filter((one) => "receipt" in one && !left.has(one.id)));
    const news = [
      t("classes.file.opened", { name }),
      erased.length > 0 && t("classes.file.erased", { names: erased.join("; ") }),
      contents.skipped > 0 && t("classes.file.skipped", { count: contents.skipped }),
    ];
    return news.filter(Boolean).join(" ");
  }

  /** For a page that takes no other files. */
  async openChosen(file: File): Promise<void> {
    const { name } = file;
    const contents = await readContents(file).catch(() => undefined);
    const text = contents?.texts.find(isTeacherFile);
    const refusal = t("classes.file.not_ours", { name, megabytes: MOST_MEGABYTES });
    this.#say(text ? await this.open(text, name) : refusal);
  }

  get #stamp(): string {
    return stampOf(Object.values(this.#records.kinds).map((kind) => kind.entries()));
  }

  get #isFiled(): boolean {
    return [fields.get("filed"), ""].includes(this.#stamp);
  }

  #download(): string {
    const name = `${t("classes.file.name")}-${localTime()}.json`;
    downloadText(name, writeFile(this.#records.kinds), "application/json");
    return name;
  }

  #save(): void {
    const name = this.#download();
    fields.set("filed", this.#stamp);
    this.#say(t("classes.file.saved", { name }));
    this.draw();
  }

  /** A page cannot tell whether a download was kept, so only the teacher can. */
  #beginFinishing(): void {
    const name = this.#download();
    this.#finishedAt = this.#stamp;
    this.#say("");
    setText(part(this.#root, "finish-question"), t("classes.file.finish", { name }));
    part(this.#root, "finish-erases").replaceChildren(
      ...inventory(this.#records).map((line) => create("li", {}, line)),
    );
    part(this.#root, "finishing").hidden = false;
    part(this.#root, "finishing").focus();
  }

  async #finish(): Promise<void> {
    if (this.#finishedAt !== this.#stamp) {
      this.#beginFinishing();
      this.#say(t("classes.file.changed"));
      return;
    }
    await this.#records.erase();
    this.#page.onChange(true);
    this.draw();
    this.#stopFinishing(t("classes.file.finished"));
  }

  #stopFinishing(message: string): void {
    part(this.#root, "finishing").hidden = true;
    part(this.#root, "finish-erases").replaceChildren();
    this.#say(message);
    part(this.#root, "file-state").focus();
  }

  #say(message: string): void {
    setText(part(this.#root, "file-news"), message);
  }
}

/** `2027-03-09-1405`, so that a teacher's files sort by age. */
function localTime(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}`;
}
