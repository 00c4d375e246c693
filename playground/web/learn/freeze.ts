// <hanoi-freeze>: a shortest solution plays, and the reader stops it at the move of the largest disc.

import { judgeStop } from "wasm:discovery";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { Task } from "./task";

export class Freeze extends Task {
  protected listen(): void {
    onPress(part(this, "freeze"), () => this.#stop(), this.signal);
  }

  protected override reset(): void {
    this.board?.seek(0);
  }

  protected resume(): void {
    this.say("");
    this.#showSplit(this.recall() !== undefined);
  }

  #stop(): void {
    if (!this.board) return;
    const { discs, moves } = this.board.state;
    // Seeking to the current move stops the playback.
    this.board.seek(moves);
    const timing = judgeStop(discs, moves)?.timing ?? "early";
    this.say(t(`discovery.freeze.${timing}`, { disc: discs }), timing === "right" ? "right" : "wrong");
    if (timing !== "right") return;
    this.note(moves);
    this.#showSplit(true);
  }

  #showSplit(shown: boolean): void {
    this.display(part(this, "freeze"), !shown);
    this.display(part(this, "split"), shown);
    this.toggleAttribute("data-frozen", shown);
    if (!shown) return;
    this.board?.seek(Number(this.dataset.keyMove));
    this.finish();
  }
}
