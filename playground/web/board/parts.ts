// Finds the parts of a board. Its mode decides which ones the template has drawn, so any may be absent.

import type { Setup } from "../lib/boards";

/** The puzzle that the page's author gave it. */
export function ownSetup({ dataset: { variant, from, to } }: HTMLElement): Setup {
  return { variant, from, to };
}

export function part<Found extends HTMLElement = HTMLElement>(board: Element, name: string): Found | null {
  return board.querySelector<Found>(`[data-part=${name}]`);
}

export function button(board: Element, action: string): HTMLElement | null {
  return board.querySelector(`[data-action=${action}]`);
}

export function onAction(board: Element, action: string, signal: AbortSignal, listener: () => void): void {
  button(board, action)?.addEventListener("click", listener, { signal });
}

export function show(element: HTMLElement | null, shown: boolean): void {
  element?.toggleAttribute("hidden", !shown);
}

/** Whether the page is a board for another site's frame, which seldom has storage and has no room for a notice. */
export function isEmbed(): boolean {
  return document.querySelector("hanoi-board[data-mode=embed]") !== null;
}
