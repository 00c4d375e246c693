// The bank, to pick from by level and topic, with a preview of each problem.

import { create, find, findAll } from "../lib/dom";
import { part } from "../lib/parts";
import { type Problem, type Problems, withPictures } from "../lib/problems";
import { t } from "../lib/strings";
import { choiceList, onPaper } from "./question";
import type { Item } from "./setup";

export class Catalogue {
  readonly #root: HTMLElement;
  readonly #problems: Problems;
  readonly #rows: Map<Problem, HTMLElement>;

  constructor(root: HTMLElement, problems: Problems, onPick: (key: string, isWanted: boolean) => void) {
    const listed = [...problems.all.filter((problem) => problem.listed), ...problems.activities];
    this.#root = root;
    this.#problems = problems;
    this.#rows = new Map(listed.map((problem) => [problem, this.#row(problem, onPick)]));
    find(root, "ul").replaceChildren(...this.#rows.values());

    const levels = [...new Set(listed.flatMap(({ level, activity }) => (activity ? [] : level)))];
    this.#filter("level").append(...levels.map((level) => new Option(t(`problems.levels.${level}`), level)));
    this.#filter("level").addEventListener("change", () => this.#offerTopics());
    root.addEventListener("change", () => this.#applyFilters());
    // Keep these events from the builder's form, since filtering the bank changes no sheet.
    root.addEventListener("input", (event) => event.stopPropagation());
    this.#offerTopics();
  }

  tick(items: Item[]): void {
    for (const box of findAll<HTMLInputElement>(this.#root, "ul input")) box.checked = items.includes(box.value);
  }

  #filter(name: "level" | "topic"): HTMLSelectElement {
    return part(this.#root, name);
  }

  #passes(problem: Problem, name: "level" | "topic"): boolean {
    // A lab or a path states no level, so every level offers it.
    if (name === "level" && problem.activity) return true;
    return [problem[name], ""].includes(this.#filter(name).value);
  }

  /** Offers only the topics of the chosen level, so that no choice leaves the list empty. */
  #offerTopics(): void {
    const select = this.#filter("topic");
    const chosen = select.value;
    const ofLevel = [...this.#rows.keys()].filter((problem) => problem.topic && this.#passes(problem, "level"));
    const topics = [...new Set(ofLevel.map((problem) => problem.topic))];
    select.length = 1;
    select.append(...topics.map((topic) => new Option(topic, topic, false, topic === chosen)));
  }

  #applyFilters(): void {
    for (const [problem, row] of this.#rows) {
      row.hidden = !this.#passes(problem, "level") || !this.#passes(problem, "topic");
    }
  }

  #row(problem: Problem, onPick: (key: string, isWanted: boolean) => void): HTMLElement {
    const { key, title, level, topic, kind, count, activity } = problem;
    const box = create("input", { type: "checkbox", value: key, autocomplete: "off" });
    box.addEventListener("change", () => onPick(key, box.checked));
    const facts = activity
      ? [topic !== title && topic, t(`builder.activities.${activity.kind}`)]
      : [t(`problems.levels.${level}`), topic, t(`builder.kinds.${kind}`), t("builder.versions", { count })];
    const words = create(
      "span",
      {},
      create("b", {}, title),
      " ",
      create("small", {}, facts.filter(Boolean).join(" · ")),
    );

    const preview = create("div", { class: "builder-preview", hidden: "" });
    const attributes = { "aria-expanded": "false", "aria-label": t("builder.preview_of", { name: title }) };
    const toggle = create("button", { type: "button", class: "button quiet", ...attributes }, t("builder.preview"));
    toggle.addEventListener("click", () => {
      preview.hidden = !preview.hidden;
      toggle.setAttribute("aria-expanded", String(!preview.hidden));
      preview.replaceChildren(...(preview.hidden ? [] : this.#preview(key)));
    });
    return create("li", {}, create("label", {}, box, words), toggle, preview);
  }

  #preview(key: string): Node[] {
    const version = this.#problems.version(key, 0);
    const solution = this.#problems.solutionBox(version);
    solution.removeAttribute("open");
    const isPath = this.#problems.find(key)?.activity?.kind === "path";
    const statement = onPaper(withPictures(version), this.#problems);
    return [statement, ...choiceList(version.choices, this.#problems), ...(isPath ? [] : [solution])];
  }
}
