// A path's progress: in its header the current step, a bar and the list of steps, and at its end a tally.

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

/** Says how many steps are done, and links to the others. Returns whether all are done. */
export function drawTally(tally: HTMLElement, steps: Step[], { tasks }: Progress): boolean {
  const withTasks = steps.filter((step) => step.tasks.length > 0);
  const left = withTasks.filter((step) => step.tasks.some(({ id }) => tasks[id] !== "done"));
  const count = t("discovery.path.tally", { done: withTasks.length - left.length, steps: withTasks.length });
  const list = create("ul", {}, ...left.map((step) => create("li", {}, linkTo(step, { class: "button" }))));
  if (left.length > 0)
    tally.replaceChildren(create("p", {}, `${count} ${t("discovery.path.left", { count: left.length })}`), list);
  else tally.replaceChildren();
  return left.length === 0;
}

/** The path's answer in homework, as the engine reads it: a letter for each step that has a task, or empty if none is begun. */
export function answerOf(steps: Step[], { tasks }: Progress): string {
  const outcomes = steps.map((step) => step.tasks.map(({ id }) => tasks[id])).filter((step) => step.length > 0);
  const letters = outcomes.map((step) => {
    if (step.every((outcome) => outcome === "done")) return "d";
    return step.includes("skipped") ? "s" : "-";
  });
  return letters.every((letter) => letter === "-") ? "" : letters.join("");
}

function linkTo({ id, title }: Step, attributes: Record<string, string>): HTMLElement {
  return create(
    "a",
    { ...attributes, "data-step": id, href: `#${withAnchor(location.href, id).split("#")[1]}` },
    title,
  );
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
  const link = linkTo(step, isCurrent ? { "aria-current": "step" } : {});
  link.append(remark);
  return link;
}
