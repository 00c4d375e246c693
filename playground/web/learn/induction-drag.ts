// Lets the induction step's pieces be dragged. A drag calls `touch` twice, as two taps do: to lift and to drop.

import type { Peg } from "wasm:lessons";
import { PEGS } from "./induction-pieces";

/** A pointer that has moved fewer pixels than this is still tapping. */
const TAP_SLACK = 8;

export interface Hand {
  /** The peg whose piece is in the air. */
  lifted(): Peg | undefined;
  touch(peg: Peg): void;
}

export function listenToDrags(stage: HTMLElement, hand: Hand, signal: AbortSignal): void {
  let press: { peg: Peg; x: number; y: number } | undefined;
  let isDragging = false;

  function pegAt({ clientX }: PointerEvent): Peg | undefined {
    const { left, width } = stage.getBoundingClientRect();
    return PEGS[Math.floor((PEGS.length * (clientX - left)) / width)];
  }

  function begin(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const peg = pegAt(event);
    // With a piece in the air, a press on another peg is the tap that drops it.
    const canDrag = peg && (hand.lifted() ?? peg) === peg;
    press = canDrag ? { peg, x: event.clientX, y: event.clientY } : undefined;
  }

  function move(event: PointerEvent): void {
    if (!press || !event.isPrimary) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!isDragging && Math.hypot(across, down) < TAP_SLACK) return;
    if (!isDragging) lift(press.peg, event.pointerId);
    stage.style.setProperty("--dragged", `${across}px`);
  }

  function lift(peg: Peg, pointer: number): void {
    isDragging = true;
    // Capture the pointer, so that the peg's button gets no click when the drag ends.
    stage.setPointerCapture(pointer);
    stage.classList.add("dragging");
    if (!hand.lifted()) hand.touch(peg);
  }

  function end(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const from = isDragging ? hand.lifted() : undefined;
    [press, isDragging] = [undefined, false];
    stage.classList.remove("dragging");
    stage.style.removeProperty("--dragged");
    if (from) hand.touch((event.type === "pointerup" && pegAt(event)) || from);
  }

  stage.addEventListener("pointerdown", begin, { signal });
  stage.addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
