// A board and a text field kept in sync, so that moves can be played or typed.

import { type BoardElement, movesIn, playFromStart, startedBoard, whenIdle } from "../lib/boards";
import { create } from "../lib/dom";
import type { Puzzle } from "../lib/problems";
import { t } from "../lib/strings";
import { toNodes } from "./bank";
import { type Field, type FieldOptions, labelled, textInput } from "./fields";

export function movesField({ problem, version, draft, tidy, submit }: FieldOptions): Field {
  const [puzzle] = version.puzzles;
  if (!puzzle) throw new Error(`the problem ${problem.key} has no puzzle`);
  const input = textInput(draft, { autocapitalize: "characters" });
  const field = labelled(t("problems.ask.moves"), input, t("problems.moves_help"));
  const element = create(
    "div",
    { class: "problem-moves" },
    ...goalPicture(puzzle),
    toNodes(puzzle.board),
    field.element,
  );
  /** The board's moves when it was last in sync with the field. */
  let agreed = "";
  let isReplaying = false;

  function followField(board: BoardElement): void {
    const pegs = tidy(input.value);
    if (!/^[A-Z]*$/.test(pegs) || (!pegs && input.value.trim()) || pegs === movesOn(board).join("")) return;
    isReplaying = true;
    playFromStart(board, movesIn(pegs));
    isReplaying = false;
    agreed = movesOn(board).join(" ");
  }

  function followBoard(board: BoardElement): void {
    const played = movesOn(board).join(" ");
    if (isReplaying || played === agreed) return;
    agreed = played;
    input.value = played;
    input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function connect(board: BoardElement): Promise<void> {
    await whenIdle(board);
    followField(board);
    input.addEventListener("change", () => followField(board));
    board.addEventListener("board-change", () => followBoard(board));
    board.addEventListener("board-win", () => {
      followBoard(board);
      if (!isReplaying) submit();
    });
  }

  // A board that fails to start shows its own error, and the moves can still be typed.
  startedBoard(element).then(connect, () => {});
  // Tell Restart from Undo: Undo removes only one move, which is two letters.
  return { ...field, element, hasDiscarded: (previous) => !input.value && previous.length > 2 };
}

function movesOn(board: BoardElement): string[] {
  return board.moves(0, board.state.moves).map(({ from, to }) => from + to);
}

/** The goal's frame from the puzzle's picture. There is none if the goal is the usual tower. */
function goalPicture({ picture }: Puzzle): Element[] {
  const figure = toNodes(picture).firstElementChild;
  const start = figure?.querySelector("li");
  start?.remove();
  return figure && start ? [figure] : [];
}
