// Draws one class: its register, and a fold for each assignment.

import { find, setText } from "../../lib/dom";
import { download, fileStem } from "../../lib/export";
import { onPress, part } from "../../lib/parts";
import { t } from "../../lib/strings";
import { runPrograms } from "../programs";
import { choices, joins, studentsOf } from "../records/classes";
import { type Classes, Section } from "./assignment-section";
import { rulesOf } from "./class-panel";
import type { Desk } from "./desk";
import type { Gatherer, Sent, Work } from "./gather";
import { MarkingDialog } from "./marking-dialog";
import { type Register, registerOf } from "./register";
import { registerParts } from "./register-table";
import { rollOf, withCorrectedNames } from "./roll";
import { Strays } from "./strays";
import { workbookOf } from "./workbook";

export class ClassView {
  readonly #desk: Desk;
  readonly #gatherer: Gatherer;
  readonly #dialog: MarkingDialog;
  readonly #strays: Strays;
  readonly #onErase: (work: Work) => void;
  /** By the assignment's key. */
  #sections = new Map<string, Section>();
  #register: Register = { students: [], columns: [], means: [] };
  #classes: Classes | undefined;
  /** The receipt that arrived last. */
  #newest: string | undefined;
  readonly #tried = new WeakSet<Sent>();
  #queue = Promise.resolve();

  constructor(desk: Desk, gatherer: Gatherer, onErase: (work: Work) => void) {
    const { root, signal } = desk;
    [this.#desk, this.#gatherer, this.#onErase] = [desk, gatherer, onErase];
    this.#dialog = new MarkingDialog(desk);
    this.#strays = new Strays(desk);
    const pressed = ({ target }: Event) => this.#goTo((target as Element).closest("button")?.dataset.work);
    find(root, "[data-register]").addEventListener("click", pressed, { signal });
    onPress(part(root, "workbook"), () => this.#saveWorkbook(), signal);
  }

  /** `works` are the class's assignments. */
  show(classes: Classes, works: Work[]): void {
    const { root, problems, records } = this.#desk;
    const { key } = classes;
    const list = studentsOf(key);
    const listedKeys = new Set(list.map(problems.nameKey));
    const sent = works.map((work) => this.#gatherer.sentFor(work));
    const handedIn = works.map((work, at): [Work, Sent[]] => [work, withCorrectedNames(sent[at] ?? [], listedKeys)]);
    const joined = [...joins.of(key).values()];
    const signed = handedIn.flatMap(([, all]) => all.map(({ name }) => name));
    const roll = rollOf(list, signed, joined, problems.nameKey);
    const [marks, comments] = [records.marks.entries(), records.comments.entries()];
    const register = registerOf(roll, handedIn, { rules: rulesOf(key), choices: choices.all(), marks, comments });
    [this.#register, this.#classes] = [register, classes];

    find(root, "[data-register]").replaceChildren(...registerParts(register));
    part(root, "for-register").hidden = register.students.length === 0;
    this.#strays.show(key, register.students);
    this.#drawSections(classes);
    this.#dialog.follow(register);
    this.#runPrograms(sent.flat());
  }

  /** The newest assignment comes first. When a receipt arrives, its assignment opens and the others close. */
  #drawSections(classes: Classes): void {
    const { columns } = this.#register;
    const latest = lastToReceive(columns.map(({ work }) => work));
    const newest = latest?.receipts.at(-1)?.id;
    const sections = columns.map((column): [string, Section] => {
      const { key } = column.work;
      const section =
        this.#sections.get(key) ?? new Section(this.#desk, this.#dialog, ({ work }) => this.#onErase(work));
      if (newest !== this.#newest) section.element.open = key === latest?.key;
      section.show(column, classes);
      return [key, section];
    });
    [this.#sections, this.#newest] = [new Map(sections), newest];
    const list = find(this.#desk.root, "[data-results]");
    const elements = sections.map(([, { element }]) => element).reverse();
    const isSame = elements.length === list.children.length && elements.every((one, at) => one === list.children[at]);
    // Moving an element takes the focus from it.
    if (!isSame) list.replaceChildren(...elements);
  }

  #goTo(workKey: string | undefined): void {
    const fold = this.#sections.get(workKey ?? "")?.element;
    if (!fold) return;
    fold.open = true;
    find(fold, "summary").focus();
    fold.scrollIntoView({ block: "start" });
  }

  /** Each receipt is tried once, so that a program that cannot be run is not tried over and over. */
  #runPrograms(all: Sent[]): void {
    const fresh = all.filter((sent) => !this.#tried.has(sent));
    for (const sent of fresh) this.#tried.add(sent);
    const waiting = fresh.flatMap(({ marks }) => marks).filter(({ outcome }) => outcome === "running");
    if (waiting.length === 0) return;
    const { root, signal, redraw } = this.#desk;
    const status = part(root, "running");
    this.#queue = this.#queue.then(async () => {
      await runPrograms(waiting, signal, (done, count) => setText(status, t("results.running", { done, count })));
      setText(status, "");
      if (!signal.aborted) redraw();
    });
  }

  async #saveWorkbook(): Promise<void> {
    const name = this.#classes?.name ?? "";
    const workbook = await workbookOf(this.#register, name, this.#desk.problems);
    download(`${fileStem([t("results.sheet"), name])}.xlsx`, workbook);
  }
}

export function lastToReceive(works: Work[]): Work | undefined {
  const time = ({ receipts }: Work) => receipts.at(-1)?.since ?? 0;
  return [...works].sort((one, other) => time(one) - time(other)).at(-1);
}
