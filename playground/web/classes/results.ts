// <hanoi-results>: finds the receipts in whatever is pasted or dropped, and marks them again.

import { create, find, setText } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { loadBank, type Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { type Group, gather, type Rejected } from "./gather";
import { Inbox } from "./inbox";
import { runPrograms } from "./programs";
import type { Found } from "./receipt";
import { eraseAll, eraseSome } from "./results-erasing";
import { classLists, handMarks, openReceipts, type Receipts, store } from "./results-memory";
import { Section } from "./results-section";

export class ResultsElement extends Widget {
  #problems!: Problems;
  #receipts!: Receipts;
  #inbox!: Inbox;
  #sections: Section[] = [];
  /** The stored receipts that are not scored. */
  #rejected: Rejected[] = [];

  protected override async load(signal: AbortSignal): Promise<void> {
    const drop = async (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      // Read the files now, because the browser hides them once the event is over.
      const files = [...(event.dataTransfer?.files ?? [])];
      if (await this.whenReady()) await this.#inbox.takeFiles(files);
    };
    // Listen on the whole window before loading ends, since the browser navigates to a file whose drop is unhandled.
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener("drop", drop, { signal });
    [this.#problems, this.#receipts] = await Promise.all([loadBank(), openReceipts()]);
  }

  protected start(signal: AbortSignal): void {
    const [problems, receipts] = [this.#problems, this.#receipts];
    this.#inbox = new Inbox(this, (found, status) => this.#receive(found, status), signal);

    onPress(part(this, "erase"), () => this.#erase(eraseAll(receipts, problems)), signal);
    onPress(part(this, "erase-rejected"), () => this.#eraseSome(this.#rejected.map(({ found }) => found)), signal);
    receipts.store.follow(() => this.#draw(), signal);
    store.follow(() => this.#drawKept(), signal);
    this.#draw();
  }

  async #receive(found: Found[], status: string | undefined): Promise<void> {
    const added = await this.#receipts.add(found);
    if (found.length > 0) this.#draw();
    const news = t(added > 0 ? "homework.results.added" : "homework.results.nothing_new", { count: added });
    const said = status ?? (found.some((one) => "receipt" in one) ? news : "");
    setText(part(this, "status"), `${said} ${this.#tally()}`.trim());
  }

  #tally(): string {
    const count = this.#sections.reduce((sum, { group }) => sum + group.students.length, 0);
    return count > 0 ? t("homework.results.found", { count }) : "";
  }

  #draw(): void {
    const { groups, rejected } = gather(this.#receipts.all(), this.#problems);
    this.#rejected = rejected;
    this.#sections = groups.map((group) => this.#section(group));
    this.#drawKept();
    part(this, "rejected").hidden = rejected.length === 0;
    part(this, "rejections").replaceChildren(...rejected.map(rejection));
    find(this, "[data-results]").replaceChildren(...this.#sections.map(({ element }) => element));
    setText(part(this, "status"), this.#tally());
    const marks = groups.flatMap(({ students }) => students.flatMap((student) => student.marks));
    runPrograms(marks, this.signal, (done, total) => done === total && this.#draw());
  }

  #section(group: Group): Section {
    const section = new Section(group, this.#problems, this, () => this.#drawRolls());
    part(section.element, "erase-group").addEventListener("click", () => this.#eraseSome(group.receipts));
    return section;
  }

  /** Shows the marks and class lists as they are stored now. */
  #drawKept(): void {
    const marks = handMarks.all();
    for (const section of this.#sections) section.drawScores(marks);
    this.#drawRolls();
  }

  /** One class's list serves all of its assignments. */
  #drawRolls(): void {
    const lists = classLists.all();
    for (const section of this.#sections) section.drawRoll(lists);
  }

  #eraseSome(found: Found[]): void {
    this.#erase(eraseSome(found, this.#receipts, this.#problems));
  }

  async #erase(erasure: Promise<boolean>): Promise<void> {
    if (!(await erasure)) return;
    this.#inbox.clear();
    this.#draw();
    setText(part(this, "status"), t("homework.results.erased"));
    part(this, "pick").focus();
  }
}

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

function rejection({ fault, name }: Rejected): HTMLElement {
  const who = create("b", {}, name || t("homework.results.nameless"));
  return create("li", { "data-fault": fault }, who, `: ${t(`homework.rejected.${fault}`)}`);
}
