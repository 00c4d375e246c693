import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { paginate } from "../../playground/web/paper/pages";
import type { Block } from "../../playground/web/paper/ruler";
import { forEachSeed } from "./random";

const block = (height: number, keepsWithNext = false) => ({ height, keepsWithNext }) as Block;
const heightOf = (blocks: Block[]) => blocks.reduce((sum, { height }) => sum + height, 0);
const heights = (pages: Block[][]) => pages.map((page) => page.map(({ height }) => height));

test("pages keep the order, stay within their room, waste none, and never end with a heading", () => {
  forEachSeed((random) => {
    const [firstRoom, room] = [random.integer(60, 100), 100];
    // As in the builder, each block has been cut to fit on the first page under its heading.
    const groups = random.list(1, 30, () => [
      ...random.list(0, 1, () => block(10, true)),
      block(random.integer(1, 50)),
    ]);
    const pages = paginate(groups.flat(), firstRoom, room);
    assert.deepEqual(pages.flat(), groups.flat());
    for (const [index, page] of pages.entries()) {
      const left = (index === 0 ? firstRoom : room) - heightOf(page);
      assert.ok(left >= 0, `page ${index} overflows`);
      assert.equal(page.at(-1).keepsWithNext, false, `page ${index} ends with a heading`);
      const next = groups.find(([first]) => first === pages[index + 1]?.[0]);
      assert.ok(!next || heightOf(next) > left, `page ${index} had room for more`);
    }
  });
});

test("a block that is taller than the room has a page to itself, with no empty page before it", () => {
  assert.deepEqual(heights(paginate([block(150), block(10), block(150)], 100, 100)), [[150], [10], [150]]);
});

test("a sheet with no blocks still has a page, for its heading", () => {
  assert.deepEqual(paginate([], 100, 100), [[]]);
});
