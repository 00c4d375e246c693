// The solver: two editors set up the board, which works out the solution and plays it.

import { Draft } from "wasm:solver";
import { solverFragment, startedBoard } from "../lib/boards";
import { create } from "../lib/dom";
import { writeFragment } from "../lib/fragment";
import { t } from "../lib/strings";
import { piece } from "../tools/element";
import { wireAnswer } from "./answer";
import { Editor } from "./editor";

export async function startSolver(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const board = await startedBoard(root);
  if (!board || signal.aborted) return;
  const rules = piece<HTMLSelectElement>(root, "variant");
  const size = piece<HTMLSelectElement>(root, "size");
  const start = new Editor(piece(root, "start"), startChanged, signal);
  const goal = new Editor(piece(root, "goal"), submit, signal);
  const showAnswer = wireAnswer(root, board, signal);
  /** The problems that the editors last sent and that the board last had. */
  let [sent, solved] = ["", ""];

  function showSizes(): void {
    const sizes = Array.from({ length: start.draft.limit() }, (_, index) => String(index + 1));
    if (size.length !== sizes.length) size.replaceChildren(...sizes.map((text) => create("option", {}, text)));
    size.value = String(start.draft.size());
  }

  function resize(editor: Editor, discs: number): void {
    editor.draft.resize(discs);
    editor.show();
  }

  function startChanged(): void {
    // A goal that the reader has arranged is left alone, since the start may be only half typed.
    if (goal.draft.isPlain() || goal.draft.size() === start.draft.size()) resize(goal, start.draft.size());
    submit();
  }

  function submit(): void {
    showSizes();
    const sizes = { start: start.draft.size(), goal: goal.draft.size() };
    if (sizes.start !== sizes.goal) {
      goal.report(t("solver.fault.sizes", sizes));
      return;
    }
    const [variant, from, to] = [rules.value, start.draft.text(), goal.draft.text()];
    sent = [variant, from, to].join();
    board?.setUp({ variant, from, to });
    writeFragment(solverFragment({ variant, from, to }));
  }

  const followBoard = () => {
    const { variant, start: from, goal: to } = board.state;
    const problem = [variant, from, to].join();
    if (problem === solved) return;
    solved = problem;
    // Otherwise it came from the page or from a link, and the editors have to catch up.
    if (problem !== sent) {
      sent = problem;
      rules.value = variant;
      start.load(variant, from);
      goal.load(variant, to);
      showSizes();
    }
    showAnswer();
  };

  const changeRules = () => {
    start.replace(Draft.start(rules.value, start.draft.size()));
    goal.replace(start.draft.goal());
    submit();
  };
  const changeSize = () => {
    for (const editor of [start, goal]) resize(editor, Number(size.value));
    submit();
  };
  rules.addEventListener("change", changeRules, { signal });
  size.addEventListener("change", changeSize, { signal });
  board.addEventListener("board-change", followBoard, { signal });
  followBoard();
}
