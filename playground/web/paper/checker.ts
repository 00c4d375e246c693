// Checks the moves or the formula on a student's paper, which are slow to check by eye.

import { create, find, setText } from "../lib/dom";
import { part } from "../lib/parts";
import type { Problems, Verdict } from "../lib/problems";
import { t } from "../lib/strings";
import { copyLabel } from "./heads";
import type { Order } from "./order";
import { onPaper } from "./question";

const subjects = new WeakMap<Element, string>();

export function showChecker(root: HTMLElement, order: Order | undefined, problems: Problems): void {
  const checked = (order?.problems ?? []).flatMap(({ key, kind }, place) =>
    problems.kinds[kind].hasChecker ? [{ key, place }] : [],
  );
  root.hidden = checked.length === 0;
  if (!order) return;

  const select = find<HTMLSelectElement>(root, "select");
  const chosen = Math.max(0, Math.min(select.selectedIndex, order.copies.length - 1));
  select.replaceChildren(...order.copies.map((copy) => new Option(`${copyLabel(order, copy)} ${copy.name}`)));
  select.selectedIndex = chosen;
  find(root, "label").hidden = order.copies.length === 1;
  const draw = () => {
    const versions = order.copies[select.selectedIndex]?.versions ?? [];
    const checks = part(root, "checks");
    // Keep what was typed while the copy and its problems are unchanged.
    const subject = JSON.stringify([
      select.selectedIndex,
      checked.map(({ key, place }) => [key, place, versions[place]]),
    ]);
    if (subjects.get(checks) === subject) return;
    subjects.set(checks, subject);
    checks.replaceChildren(...checked.map(({ key, place }) => field(key, place + 1, versions[place] ?? 0, problems)));
  };
  select.onchange = draw;
  draw();
}

function field(key: string, number: number, index: number, problems: Problems): HTMLElement {
  const [puzzle] = problems.version(key, index).puzzles;
  const input = create("input", { type: "text", autocomplete: "off", autocorrect: "off", spellcheck: "false" });
  const status = create("p", { role: "status" });
  input.placeholder = puzzle ? "AB CA …" : "";
  input.addEventListener("input", () => {
    const verdict = problems.mark(key, index, input.value);
    status.dataset.outcome = verdict.outcome;
    setText(status, verdict.reason === "empty" ? "" : forTeacher(verdict, problems));
  });
  const label = create("label", {}, `${number}. ${problems.find(key)?.title}`, input);
  return create(
    "div",
    { class: "builder-check" },
    onPaper(puzzle?.picture ?? "", problems),
    create("div", {}, label, status),
  );
}

function forTeacher(verdict: Verdict, problems: Problems): string {
  const { reason, moves, extra, at } = verdict;
  switch (reason) {
    case "shortest":
    case "unfinished":
    case "equal":
      return t(`builder.check.${reason}`, { count: moves });
    case "solved":
      return t("builder.check.solved", { moves, count: extra });
    case "different":
      return t("builder.check.different", { n: at });
    default:
      return problems.explain(verdict);
  }
}
