// The header of a path: the current step, a progress bar, and the list of steps.

import { create, setText } from "../lib/dom";
import { withAnchor } from "../lib/fragment";
import { part } from "../lib/parts";
import { t } from "../lib/strings";
import type { Progress } from "./path-progress";
import type { Step } from "./path-steps";

type Standing = "done" | "skipped" | "open" | "locked";

export function drawOutline(path: Element, steps: Step[], current: Step, progress: Progress): void {
  const place = steps.indexOf(current);
  const standings = standingsOf(steps, place, progress);
  setText(part(path, "chapter"), current.chapter);
  setText(part(path, "place"), t("discovery.path.place", { step: place + 1, steps: steps.length }));

  const bar: HTMLElement[] = [];
  const list: HTMLElement[] = [];
  for (const [index, step] of steps.entries()) {
    const standing = standings[index] ?? "locked";
    const opensChapter = step.chapter !== (steps[index - 1]?.chapter ?? "");
    const segment = create("i", { "data-standing": standing });
    segment.toggleAttribute("data-current", step === current);
    segment.toggleAttribute("data-opens-chapter", opensChapter && index > 0);
    bar.push(segment);
    if (opensChapter) list.push(create("li", { class: "path-chapter" }, step.chapter));
    list.push(create("li", { "data-standing": standing }, entry(step, standing, step === current)));
  }
  part(path, "bar").replaceChildren(...bar);
  part(path, "steps").replaceChildren(...list);
}

function standingsOf(steps: Step[], place: number, { tasks, finished }: Progress): Standing[] {
  const outcomes = steps.map((step) => step.tasks.map(({ id }) => tasks[id]));
  const lastPassed = outcomes.map((step) => step.length > 0 && step.every(Boolean)).lastIndexOf(true);
  const reached = finished ? steps.length : Math.max(place, lastPassed + 1);
  return outcomes.map((step, index) => {
    if (index > reached) return "locked";
    if (!step.every(Boolean) || (step.length === 0 && index === reached)) return "open";
    return step.includes("skipped") ? "skipped" : "done";
  });
}

function entry(step: Step, standing: Standing, isCurrent: boolean): HTMLElement {
  const remark = create("span", { class: "visually-hidden" }, ` (${t(`discovery.path.${standing}`)})`);
  if (standing === "locked") return create("span", {}, step.title, remark);
  const link = create("a", { href: `#${withAnchor(location.href, step.id).split("#")[1]}` }, step.title, remark);
  if (isCurrent) link.setAttribute("aria-current", "step");
  return link;
}
