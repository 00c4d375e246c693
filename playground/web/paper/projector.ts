// One problem at a time, filling the screen for a class to see, with its hints and solution on demand.

import { create, setText } from "../lib/dom";
import { part, setEnabled } from "../lib/parts";
import type { Problem, Problems } from "../lib/problems";
import { t } from "../lib/strings";
import type { Order } from "./order";
import { choiceList } from "./question";

export function project(dialog: HTMLDialogElement, { problems: items, copies }: Order, problems: Problems): void {
  const stage = part(dialog, "stage");
  const button = (action: string) => part<HTMLButtonElement>(dialog, action);
  const offer = (action: string, isOn: boolean) => setEnabled(button(action), isOn);
  let place = 0;
  let index = 0;
  let hints = 0;
  let hasSolution = false;

  function current() {
    const problem = items[place] as Problem;
    return { problem, version: problems.version(problem.key, index) };
  }

  function show(newPlace: number, newIndex = copies[0]?.versions[newPlace] ?? 0): void {
    if (!items[newPlace]) return;
    [place, index, hints, hasSolution] = [newPlace, newIndex, 0, false];
    const { problem, version } = current();
    setText(part(dialog, "place"), t("builder.project.place", { number: place + 1, count: items.length }));
    const title = problem.isOwn ? [] : [create("h2", {}, problem.title)];
    const statement = version.statement + version.puzzles.map(({ board, picture }) => board || picture).join("");
    stage.replaceChildren(...title, problems.html(statement), ...choiceList(version.choices, problems));
    stage.scrollTop = 0;
    offerButtons();
  }

  function offerButtons(): void {
    const { problem, version } = current();
    offer("previous", place > 0);
    offer("next", place < items.length - 1);
    offer("hint", hints < version.hints.length);
    offer("solution", Boolean(version.answer || version.solution || version.guide) && !hasSolution);
    offer("another", problem.count > 1);
  }

  function reveal(box: HTMLElement): void {
    stage.append(box);
    box.scrollIntoView({ block: "nearest" });
    offerButtons();
  }

  const actions: Record<string, () => void> = {
    previous: () => show(place - 1),
    next: () => show(place + 1),
    another: () => show(place, (index + 1) % current().problem.count),
    hint() {
      const { version } = current();
      hints += 1;
      reveal(problems.hintBox(version, hints - 1));
    },
    solution() {
      const { version } = current();
      hasSolution = true;
      reveal(problems.solutionBox(version));
    },
    close: () => dialog.close(),
  };
  for (const [action, run] of Object.entries(actions)) {
    button(action).onclick = () => button(action).getAttribute("aria-disabled") === "true" || run();
  }
  // A presenter's remote sends Page Up and Page Down. A board handles the arrows first, to choose a peg.
  const steps: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };
  dialog.onkeydown = (event) => {
    const step = steps[event.key];
    if (!step || event.defaultPrevented) return;
    event.preventDefault();
    show(place + step);
    button(step > 0 ? "next" : "previous").focus();
  };
  // Back closes it, as on a phone it is expected to.
  const open = new AbortController();
  history.pushState(history.state, "");
  addEventListener("popstate", () => open.abort(), { signal: open.signal });
  open.signal.onabort = () => dialog.close();
  dialog.onclose = () => {
    stage.replaceChildren();
    if (!open.signal.aborted && dialog.isConnected) history.back();
  };
  dialog.showModal();
  show(0);
}
