// <hanoi-practice>: a coach that follows a game on the board and says what to do next, and why.

import { type Advice, advice } from "wasm:lessons";
import type { BoardState } from "../lib/boards";
import { findAll } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { Lesson, setCurrent } from "./lesson";

export class Practice extends Lesson {
  /** The move count when the coach last gave advice. */
  #seen = 0;

  protected listen(): void {
    this.addEventListener("board-change", ({ detail }) => this.#coach(detail), { signal: this.signal });
    onPress(part(this, "again"), () => this.#restart(this.discs), this.signal);
    onPress(part(this, "more"), () => this.#restart(this.discs + 1), this.signal);
  }

  /** Keeps the game that the board opened, which may be one that the reader left unfinished. */
  protected override open(): void {
    if (!this.board) return;
    this.#seen = this.board.state.moves;
    this.#coach(this.board.state);
  }

  protected begin(discs: number): void {
    this.board?.setUp({ discs });
  }

  /** Starts a new game and focuses peg A, since the pressed button is about to be hidden. */
  #restart(discs: number): void {
    this.discs = discs;
    this.querySelector<HTMLElement>('[data-peg="A"]')?.focus();
  }

  #coach(state: BoardState): void {
    const next = advice(state.position);
    this.showSize(state.discs);
    const phases = findAll(part(this, "phases"), "li");
    for (const [index, phase] of phases.entries()) {
      setCurrent(phase, index === next?.phase);
      phase.classList.toggle("done", index < (next?.phase ?? phases.length));
    }
    this.dataset.pointAt = next ? pegToTouch(next, state.lifted) : "";
    part(this, "again").hidden = Boolean(next);
    part(this, "more").hidden = Boolean(next) || this.discs === this.mostDiscs;

    if (!next) this.say(verdict(state));
    else if (state.lifted) this.say(state.refused ? t("lessons.practice.refused") : placing(next, state.lifted));
    else this.say(this.#remark(state), reason(next), t("lessons.practice.lift", next.step));
    this.#seen = state.moves;
  }

  /** A remark on the reader's last action, or an empty string. */
  #remark({ moves, discs, refused }: BoardState): string {
    if (refused) return t("lessons.practice.refused");
    if (moves === 0) return t("lessons.practice.opening", { discs });
    const isDetour = moves > this.#seen && this.board?.moves(moves - 1, 1)[0]?.cost;
    return isDetour ? t("lessons.practice.detour") : "";
  }
}

function pegToTouch({ step }: Advice, lifted: string | undefined): string {
  return lifted === step.from ? step.to : (lifted ?? step.from);
}

function reason({ step, purpose }: Advice): string {
  if (!purpose) return t("lessons.practice.free", step);
  return t("lessons.practice.blocked", { ...step, larger: purpose.disc, goal: purpose.to });
}

function placing({ step }: Advice, lifted: string): string {
  return t(lifted === step.from ? "lessons.practice.drop" : "lessons.practice.other", { ...step, lifted });
}

function verdict({ moves, optimum }: BoardState): string {
  return t(moves === optimum ? "lessons.practice.shortest" : "lessons.practice.solved", { moves, optimum });
}
