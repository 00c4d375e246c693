// Taps and drags, by mouse, pen or finger. A disc lifts the moment it is pressed and drops on release.

import type { Peg } from "wasm:board";
import type { Model } from "./model";
import type { Stage } from "./stage";
import { topOf } from "./wording";

/** In pixels. A press becomes a drag past `DRAG_STARTS`. A release on the same peg within `TAP_ENDS` is a tap. */
const DRAG_STARTS = 6;
const TAP_ENDS = 24;
/** A dragged disc is drawn this many pixels above a finger, which would otherwise hide it. */
const ABOVE_FINGER = 28;
const CLICK_FOLLOWS_MILLISECONDS = 600;

interface Press {
  pointer: number;
  x: number;
  y: number;
  peg: Peg;
  /** Whether this press lifted the disc. */
  lifted: boolean;
  travel: number;
}

function pegOf(event: Event): Peg | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-peg]")?.dataset.peg as Peg | undefined;
}

export function listenToPointer(stage: Stage, model: Model): void {
  const options = { signal: model.signal };
  let press: Press | undefined;
  let releasedAt = Number.NEGATIVE_INFINITY;

  function down(event: PointerEvent): void {
    const peg = pegOf(event);
    if (!peg || event.button !== 0) return;
    if (press && press.pointer !== event.pointerId) {
      // A second finger is ignored during a drag. Otherwise it is the next tap of someone playing with two thumbs.
      if (press.travel >= TAP_ENDS) return;
      release(press, press.peg);
    }
    const lifted = !model.view.lifted;
    press = { pointer: event.pointerId, x: event.clientX, y: event.clientY, peg, lifted, travel: 0 };
    if (lifted) model.tap(peg);
    else stage.aim(peg);
  }

  function move({ pointerId, pointerType, clientX: x, clientY: y, target }: PointerEvent): void {
    if (!model.view.lifted) return;
    if (press?.pointer !== pointerId) {
      if (!press && stage.element.contains(target as Node)) stage.aim(stage.pegAt(x, y));
      return;
    }
    press.travel = Math.max(press.travel, Math.hypot(x - press.x, y - press.y));
    if (press.peg !== model.view.lifted) {
      // Dragging from another peg puts the lifted disc back, and picks up that peg's disc instead.
      if (press.travel < TAP_ENDS || stage.pegAt(x, y) === press.peg) return;
      if (topOf(model.view, press.peg)) {
        model.putBack();
        model.tap(press.peg);
      }
    }
    if (press.travel > DRAG_STARTS) stage.carry(x, y - (pointerType === "touch" ? ABOVE_FINGER : 0));
  }

  function release({ lifted, travel }: Press, peg: Peg | undefined): void {
    press = undefined;
    if (!model.view.lifted) return;
    if (!peg) model.putBack();
    else if (lifted && travel < TAP_ENDS && peg === model.view.lifted) stage.aim(undefined);
    else model.tap(peg);
  }

  function up(event: PointerEvent): void {
    if (press || pegOf(event)) releasedAt = event.timeStamp;
    if (press?.pointer === event.pointerId) release(press, stage.pegAt(event.clientX, event.clientY));
  }

  /** Handles clicks with no pointer event before them, which come from Enter, Space or assistive technology. */
  function click(event: MouseEvent): void {
    const peg = pegOf(event);
    if (peg && event.timeStamp - releasedAt > CLICK_FOLLOWS_MILLISECONDS) model.tap(peg);
    releasedAt = Number.NEGATIVE_INFINITY;
  }

  function abandon(): void {
    if (press) release(press, undefined);
  }

  function cancel({ pointerId }: PointerEvent): void {
    if (press?.pointer === pointerId) abandon();
  }

  /** Blocks the context menu during a long press, since the player is only thinking while holding a disc. */
  function holdMenu(event: Event): void {
    if (press) event.preventDefault();
  }

  stage.element.addEventListener("pointerdown", down, options);
  stage.element.addEventListener("click", click, options);
  stage.element.addEventListener("keydown", () => (releasedAt = Number.NEGATIVE_INFINITY), options);
  stage.element.addEventListener("contextmenu", holdMenu, options);
  document.addEventListener("pointermove", move, options);
  document.addEventListener("pointerup", up, options);
  document.addEventListener("pointercancel", cancel, options);
  addEventListener("blur", abandon, options);
}
