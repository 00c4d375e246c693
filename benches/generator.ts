// The generator against Hugo, on the real site, in `serve`, and from its first compile.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { corpus } from "./corpus";
import { MOST_GROWTH } from "./growth";
import {
  type Cost,
  cost,
  HANOI,
  median,
  newFolder,
  output,
  type Row,
  sideBySide,
  withBrowser,
  withPreview,
} from "./measure";

const ours = (pages: number) => () => cost(HANOI, "build", "--root", corpus("hanoi", pages), "--out", newFolder());
const hugo = () => cost("hugo", "--minify", "--quiet", "-s", corpus("hugo", 1000), "-d", newFolder());
const time = ({ seconds }: Cost) => `${seconds.toFixed(seconds < 1 ? 3 : 2)} s`;

export async function pagesRows(): Promise<Row[]> {
  const small = sideBySide(11, { ours: ours(1000), hugo });
  const large = sideBySide(5, { ours: ours(10_000), tenth: ours(1000) });
  const speed = small.hugo.seconds / small.ours.seconds;
  const growth = large.ours.seconds / large.tenth.seconds;
  return [
    {
      what: "1,000 pages against Hugo",
      limit: "at least 3× as fast",
      measured: `${speed.toFixed(1)}×: ${time(small.ours)} against ${time(small.hugo)}`,
      holds: speed >= 3,
    },
    {
      what: "10,000 pages",
      limit: `at most ${MOST_GROWTH}× the time of a tenth`,
      measured: `${growth.toFixed(1)}×: ${time(large.ours)} against ${time(large.tenth)}`,
      holds: growth <= MOST_GROWTH,
    },
    {
      what: "10,000 pages, memory",
      limit: "at most 300 MB",
      measured: `${large.ours.megabytes.toFixed(0)} MB`,
      holds: large.ours.megabytes <= 300,
    },
  ];
}

export async function siteRows(): Promise<Row[]> {
  const { release } = sideBySide(7, { release: () => cost(HANOI, "build", "--out", newFolder()) });
  const reload = await saveToReload();
  return [
    { what: "Building this site", limit: "none", measured: time(release) },
    {
      what: "Save to reload in `serve`",
      limit: "under 500 ms",
      measured: `${reload.toFixed(0)} ms`,
      holds: reload < 500,
    },
  ];
}

export async function compileRows(): Promise<Row[]> {
  output("cargo", "fetch", "--locked");
  const options = ["--quiet", "--jobs", "2", "--target-dir", newFolder()];
  const run = () => cost("cargo", "run", ...options, "--", "build", "--out", newFolder());
  const [first, second] = [run(), run()];
  return [
    {
      what: "First `cargo run -- build`, two cores",
      limit: "none; the aim is under 240 s",
      measured: `${first.seconds.toFixed(0)} s (the next takes ${time(second)})`,
    },
  ];
}

/** From writing a page of the real site to the browser's having loaded the new one. */
function saveToReload(): Promise<number> {
  const root = newFolder();
  output(HANOI, "init", root);
  return withPreview(root, (top) =>
    withBrowser(async (browser) => {
      const page = await browser.newPage();
      await page.goto(`${top}en/history.html`);
      const times = [];
      for (let save = 0; save < 9; save++) {
        await page.waitForTimeout(500);
        const [started, loaded] = [performance.now(), page.waitForEvent("load")];
        appendFileSync(join(root, "content/en/history.md"), `\n\nSave number ${save}.\n`);
        await loaded;
        times.push(performance.now() - started);
        await page.getByText(`Save number ${save}.`).waitFor();
      }
      return median(times);
    }),
  );
}
