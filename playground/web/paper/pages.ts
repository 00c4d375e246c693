// Assigns blocks to pages of a fixed height, so that the page count is known before printing, on any paper size.

import { create } from "../lib/dom";
import type { Block } from "./ruler";
import type { Layout } from "./setup";

/** In millimetres: the heights in paper/pages.css, less a little for a printer that breaks lines differently. */
export const ROOM = 249;
export const HALF_ROOM = 119;

/** The blocks of each page, in order. The first page has `firstRoom`, and the others `room`. */
export function paginate(blocks: Block[], firstRoom: number, room: number): Block[][] {
  let page: Block[] = [];
  let left = firstRoom;
  const pages = [page];
  for (const [index, block] of blocks.entries()) {
    const following = block.keepsWithNext ? (blocks[index + 1]?.height ?? 0) : 0;
    if (block.height + following > left && page.length > 0) {
      page = [];
      pages.push(page);
      left = room;
    }
    page.push(block);
    left -= block.height;
  }
  return pages;
}

export function page(layout: Layout, head: HTMLElement, blocks: Block[]): HTMLElement {
  const content = blocks.map(({ element }) => element.cloneNode(true));
  // On a phone, a page with a wide picture scrolls sideways, so the keyboard must reach it.
  return create("div", { class: "paper paper-page", "data-layout": layout, tabindex: "0" }, head, ...content);
}

export function tallest(blocks: Block[]): number {
  return Math.max(0, ...blocks.map((block) => block.height));
}
