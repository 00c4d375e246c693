// <hanoi-lab-task>: one task of a lab, set as homework. It has the lab's markup, with that task's statement and help.

import init from "wasm:lab";
import { type Assigned, assignedOf, assignedStore } from "../lib/assigned";
import { type BoardElement, startedBoard } from "../lib/boards";
import { isText } from "../lib/checks";
import { find, findAll, setText } from "../lib/dom";
import { LANGUAGES, type Language, LONGEST_HANDED_IN, type Rules, writeSource } from "../lib/lab";
import { onPress, part } from "../lib/parts";
import { loadProblems } from "../lib/problems";
import type { Collection } from "../lib/storage/collection";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { Draft, textsIn } from "./drafts";
import { Editor } from "./editor";
import { LONGEST_CODE } from "./protocol";
import { Runs, type Subject } from "./runs";

/** The parts that choose another task, or that share or erase the device's own programs. */
const UNUSED_PARTS = ["tasks", "title", "next", "share", "erase"];
const ID_ATTRIBUTES = ["id", "for", "name", "aria-labelledby"];

let copiesMade = 0;

export class AssignedTask extends Widget<[Assigned, Rules, BoardElement]> {
  protected override async load(): Promise<[Assigned, Rules, BoardElement]> {
    const assigned = assignedOf(this);
    const activity = assigned && (await loadProblems()).find(assigned.key)?.activity;
    if (!assigned || activity?.kind !== "program") throw new Error("a lab's task is outside homework");
    await startEngine(init);
    return [assigned, activity.rules, await startedBoard(this)];
  }

  protected start(signal: AbortSignal, [assigned, rules, board]: [Assigned, Rules, BoardElement]): void {
    for (const name of UNUSED_PARTS) part(this, name).remove();
    find(part(this, "modes"), '[value="moves"]').parentElement?.remove();
    setIdsApart(this);
    wireHelp(part(this, "help"), assigned, signal);
    new AssignedDesk(this, board, assigned, rules, signal);
  }
}

/** A page may have several tasks, each copied from the same lab. */
function setIdsApart(root: HTMLElement): void {
  copiesMade += 1;
  for (const name of ID_ATTRIBUTES) {
    for (const element of findAll(root, `[${name}^="lab-"]`)) {
      element.setAttribute(name, `${element.getAttribute(name)}-${copiesMade}`);
    }
  }
}

function wireHelp(help: HTMLElement, assigned: Assigned, signal: AbortSignal): void {
  if (assigned.isQuiz) help.replaceChildren();
  const folds = findAll<HTMLDetailsElement>(help, ":scope > details");
  const hints = folds.filter((fold) => !fold.matches(".fold-solution"));
  for (const fold of folds) {
    const number = hints.indexOf(fold) + 1;
    const report = () => fold.open && assigned.report(number > 0 ? { kind: "hint", number } : { kind: "solution" });
    fold.addEventListener("toggle", report, { signal });
  }
}

/** The student's program in each language, and the language that is open. */
class AssignedDesk implements Subject {
  readonly editor: Editor;
  readonly #root: HTMLElement;
  readonly #assigned: Assigned;
  readonly #runs: Runs;
  readonly #drafts: Record<Language, Draft>;
  /** The store's top-level field `language`. */
  readonly #place: Collection<string>;

  constructor(
    root: HTMLElement,
    board: BoardElement,
    assigned: Assigned,
    readonly task: Rules,
    signal: AbortSignal,
  ) {
    const store = assignedStore(assigned, "lab", { empty: {} });
    const texts = textsIn(store);
    const draft = (language: Language) => new Draft(assigned.key, language, task.start[language] ?? "", texts);
    this.#root = root;
    this.#assigned = assigned;
    this.#drafts = { python: draft("python"), javascript: draft("javascript") };
    this.#place = store.collection(isText);
    this.editor = new Editor(root, () => this.#edited(), signal);
    this.#runs = new Runs(root, board, this, () => assigned.report({ kind: "attempt" }), signal);

    const choose = ({ target }: Event) => {
      this.#place.set("language", (target as HTMLInputElement).value);
      this.#open();
    };
    part(root, "modes").addEventListener("change", choose, { signal });
    onPress(part(root, "reset"), () => this.#replace((draft) => draft.replace(draft.starter)), signal);
    onPress(part(root, "bring-back"), () => this.#replace((draft) => draft.bringBack()), signal);
    this.#open();
  }

  get mode(): Language {
    const chosen = this.#place.get("language");
    return LANGUAGES.find((language) => language === chosen) ?? LANGUAGES[0];
  }

  get #draft(): Draft {
    return this.#drafts[this.mode];
  }

  #open(): void {
    const { text, starter } = this.#draft;
    this.#root.dataset.language = this.mode;
    find<HTMLInputElement>(part(this.#root, "modes"), `[value="${this.mode}"]`).checked = true;
    this.editor.load(this.mode, text, this.task.shuffled && starter !== "");
    this.#runs.reset();
    this.#report();
  }

  #replace(change: (draft: Draft) => void): void {
    change(this.#draft);
    this.#open();
    part(this.#root, this.#draft.canBringBack ? "bring-back" : "reset").focus();
  }

  #edited(): void {
    this.#draft.save(this.editor.text.slice(0, LONGEST_CODE));
    this.#runs.outdate();
    this.#report();
  }

  /** Hands in the language that is open. If the student has only looked at it, the other one is handed in. */
  #report(): void {
    const isWritten = (language: Language) => {
      const { text, starter } = this.#drafts[language];
      return text.trim() !== "" && text.trim() !== starter.trim();
    };
    const language = [this.mode, ...LANGUAGES].find(isWritten);
    const code = language ? this.#drafts[language].text.trimEnd() : "";
    this.#assigned.report({ kind: "answer", text: language ? writeSource({ language, code }) : "" });
    const isTooLong = code.length > LONGEST_HANDED_IN;
    setText(part(this.#root, "status"), isTooLong ? t("lab.too_long", { limit: LONGEST_HANDED_IN }) : "");
    part(this.#root, "bring-back").hidden = !this.#draft.canBringBack;
  }
}
