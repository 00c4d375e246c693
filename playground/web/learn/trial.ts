// <hanoi-trial>: a game with no minimum shown. The result goes in the reader's table, and they say if it can be beaten.

import { judgeBelief } from "wasm:discovery";
import type { BoardState } from "../lib/boards";
import { findAll, setText } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { formatNumber, t } from "../lib/strings";
import { bestNote, NOTED, settledNote, Task } from "./task";

export class Trial extends Task {
  /** How many moves at the start of the game just won were optimal. */
  #goodMoves = 0;

  protected listen(): void {
    const { signal } = this;
    this.addEventListener("board-change", ({ detail }) => this.#follow(detail), { signal });
    document.addEventListener(NOTED, () => this.#drawTable(), { signal });
    onPress(part(this, "fewer"), () => this.#answer(true), this.signal);
    onPress(part(this, "fewest"), () => this.#answer(false), this.signal);
    onPress(part(this, "again"), () => this.#playOn(0), this.signal);
    onPress(part(this, "rewind"), () => this.#playOn(this.#goodMoves), this.signal);
  }

  protected override reset(): void {
    this.board?.setUp({ discs: this.#discs });
  }

  protected resume(): void {
    this.#drawTable();
    if (this.board) this.#follow(this.board.state);
    if (this.recall(settledNote(this.#discs))) this.finish();
  }

  get #discs(): number {
    return Number(this.dataset.discs);
  }

  get #best(): number | undefined {
    return this.recall(bestNote(this.#discs));
  }

  #follow({ won, moves }: BoardState): void {
    setText(part(this, "count"), t("discovery.trial.count", { count: moves }));
    this.toggleAttribute("data-won", won);
    if (!won) {
      this.say("");
      this.#offer("nothing");
      return;
    }
    const best = Math.min(moves, this.#best ?? moves);
    this.note(best, bestNote(this.#discs));
    if (this.#discs === 1 && moves === 1) {
      // There is nothing to ask about one move.
      this.#settle(t("discovery.trial.single"));
    } else if (this.recall(settledNote(this.#discs))) {
      this.say(t("discovery.trial.known", { count: best }), "right");
      this.#offer("again");
    } else {
      this.say(t(moves > best ? "discovery.trial.ask_best" : "discovery.trial.ask", { moves, best }));
      this.#offer("question");
    }
  }

  #answer(expectsFewer: boolean): void {
    const best = this.#best ?? 0;
    const { belief, settled } = judgeBelief(this.#discs, best, expectsFewer);
    const reply = t(`discovery.trial.${belief}`, { best });
    if (settled) {
      this.#settle(reply);
      return;
    }
    const moves = this.board?.moves(0, this.board.state.moves) ?? [];
    this.#goodMoves = moves.findIndex((move) => move.cost);
    const help = this.#goodMoves > 0 ? "discovery.trial.good_start" : "discovery.trial.bad_start";
    this.say(`${reply} ${t(help, { count: this.#goodMoves })}`);
    this.#offer(this.#goodMoves > 0 ? "rewind" : "again");
  }

  #settle(reply: string): void {
    this.note(1, settledNote(this.#discs));
    this.say(reply, "right");
    this.#offer("nothing");
    this.finish();
  }

  #playOn(moves: number): void {
    if (moves > 0) this.board?.seek(moves);
    else this.reset();
    this.board?.focus({ preventScroll: true });
  }

  #offer(choice: "nothing" | "question" | "again" | "rewind"): void {
    this.display(part(this, "question"), choice === "question");
    this.display(part(this, "rewind"), choice === "rewind");
    this.display(part(this, "again"), choice === "again" || choice === "rewind");
  }

  #drawTable(): void {
    for (const cell of findAll(this, "td[data-discs]")) {
      const discs = Number(cell.dataset.discs);
      const best = this.recall(bestNote(discs));
      setText(cell, best === undefined ? "?" : formatNumber(best));
      cell.toggleAttribute("data-own", Boolean(this.recall(settledNote(discs))));
    }
  }
}
