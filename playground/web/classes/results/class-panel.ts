// Chooses a class, and edits what belongs to it: its name, its list and the rules for its marks.

import { find, findAll, setText } from "../../lib/dom";
import { part } from "../../lib/parts";
import { t } from "../../lib/strings";
import { ListField, type PastedList } from "../list/field";
import { homes, keepName, listOf, moveClass, names, type Rule, retire, rules, saveList } from "../records/classes";
import { keyIn } from "../records/ledger";
import type { Classes } from "./assignment-section";
import type { Desk } from "./desk";
import type { Work } from "./gather";

export function rulesOf(classKey: string): Record<Rule, boolean> {
  const isOn = (rule: Rule) => rules.get(keyIn(classKey, rule)) ?? false;
  return { "missing-is-zero": isOn("missing-is-zero"), "solution-voids": isOn("solution-voids") };
}

export class ClassPanel {
  readonly #desk: Desk;
  readonly #list: ListField;
  readonly #open: (classKey: string) => void;
  #classes: Classes | undefined;
  #works: Work[] = [];

  /** `open` shows another class. */
  constructor(desk: Desk, open: (classKey: string) => void) {
    const { root, signal, redraw } = desk;
    [this.#desk, this.#open] = [desk, open];
    const edited = (list: PastedList) => {
      saveList(this.#key, list);
      this.#keepName();
      redraw();
    };
    this.#list = new ListField(part(root, "class-list"), edited, signal);
    this.#picker.addEventListener("change", () => open(this.#picker.value), { signal });
    for (const box of this.#ruleBoxes) {
      const change = () => {
        rules.set(keyIn(this.#key, box.name), box.checked);
        this.#keepName();
        redraw();
      };
      box.addEventListener("change", change, { signal });
    }
    this.#onName("rename", (key, name) => this.#rename(key, name));
    this.#onName("add-class", (key, name) => this.#add(key, name));
  }

  /** `works` are the class's assignments. */
  show(classes: Classes, works: Work[]): void {
    const { root } = this.#desk;
    const { key, name, labels } = classes;
    const before = this.#classes;
    [this.#classes, this.#works] = [classes, works];
    this.#picker.replaceChildren(...[...labels].map(([own, label]) => new Option(label, own, false, own === key)));
    this.#list.show(listOf(key));
    const chosen = rulesOf(key);
    for (const box of this.#ruleBoxes) box.checked = chosen[box.name as Rule];
    if (before?.key === key && before.name === name) return;
    find<HTMLInputElement>(part(root, "rename"), "input").value = name;
    part<HTMLDetailsElement>(root, "class-details").open = works.length === 0;
  }

  get #key(): string {
    return this.#classes?.key ?? "";
  }

  get #picker(): HTMLSelectElement {
    return part(this.#desk.root, "class-picker");
  }

  get #ruleBoxes(): HTMLInputElement[] {
    return findAll(part(this.#desk.root, "rules"), "input");
  }

  /** A class that only its receipts name gets a stored name once the teacher decides anything about it. */
  #keepName(): void {
    if (this.#key && this.#classes) keepName(this.#key, this.#classes.name);
  }

  #onName(formName: string, act: (key: string, name: string) => void): void {
    const { root, problems, signal } = this.#desk;
    const form = part(root, formName);
    const submit = (event: Event) => {
      event.preventDefault();
      const name = find<HTMLInputElement>(form, "input").value.trim().replace(/\s+/g, " ");
      const key = problems.classCode(name);
      setText(find(form, "[role=alert]"), key ? "" : t("results.no_name"));
      if (key) act(key, name);
    };
    form.addEventListener("submit", submit, { signal });
  }

  #add(key: string, name: string): void {
    const { root } = this.#desk;
    if (!this.#classes?.labels.has(key)) names.set(key, name);
    part<HTMLFormElement>(root, "add-class").reset();
    part<HTMLDetailsElement>(root, "adding").open = false;
    this.#open(key);
    part<HTMLDetailsElement>(root, "class-details").open = true;
    find(part(root, "class-list"), "textarea").focus();
  }

  /** The name of another class joins the two. */
  #rename(key: string, name: string): void {
    const other = key === this.#key ? undefined : this.#classes?.labels.get(key);
    if (other && !confirm(t("results.confirm_join", { name: other }))) return;
    if (key !== this.#key) {
      moveClass(this.#key, key, this.#desk.problems.nameKey);
      if (this.#key) retire(this.#key, key);
      homes.setAll(this.#works.map((work) => [work.key, key]));
    }
    names.set(key, name);
    this.#open(key);
    this.#picker.focus();
  }
}
