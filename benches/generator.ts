// The generator against Hugo, on the real site, and in `serve`.

import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { corpus } from "./corpus";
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
const hugo = (pages: number) => () =>
  cost("hugo", "--minify", "--quiet", "-s", corpus("hugo", pages), "-d", newFolder());
const time = ({ seconds }: Cost) => `${seconds.toFixed(seconds < 1 ? 3 : 2)} s`;
const memory = ({ megabytes }: Cost) => `${megabytes.toFixed(0)} MB`;

export async function pagesRows(): Promise<Row[]> {
  const small = sideBySide(21, { ours: ours(1000), hugo: hugo(1000) });
  const large = sideBySide(5, { ours: ours(10_000), tenth: ours(1000), hugo: hugo(10_000) });
  const speed = small.hugo.seconds / small.ours.seconds;
  const growth = large.ours.seconds / large.tenth.seconds;
  return [
    {
      what: "1,000 pages",
      target: "4× Hugo's speed; aim for 5×",
      measured: `${speed.toFixed(1)}×: ${time(small.ours)} against ${time(small.hugo)}`,
      holds: speed >= 4,
    },
    {
      what: "10,000 pages, time",
      target: "at most 11× that of 1,000",
      measured: `${growth.toFixed(1)}×: ${time(large.ours)} against ${time(large.tenth)} (Hugo ${time(large.hugo)})`,
      holds: growth <= 11,
    },
    {
      what: "10,000 pages, memory",
      target: "at most 300 MB",
      measured: `${memory(large.ours)} (Hugo ${memory(large.hugo)})`,
      holds: large.ours.megabytes <= 300,
    },
  ];
}

export async function siteRows(): Promise<Row[]> {
  const { release, debug, rival } = sideBySide(7, {
    release: () => cost(HANOI, "build", "--out", newFolder()),
    debug: () => cost("cargo", "run", "--quiet", "--", "build", "--out", newFolder()),
    rival: hugo(1000),
  });
  const slowdown = debug.seconds / release.seconds;
  const reload = await saveToReload();
  return [
    {
      what: "The real site",
      target: "no slower than Hugo's 1,000 pages",
      measured: `${time(release)} against ${time(rival)}`,
      holds: release.seconds <= rival.seconds,
    },
    {
      what: "The same by `cargo run -- build`",
      target: "at most 5× the release time",
      measured: `${slowdown.toFixed(1)}×: ${time(debug)}`,
      holds: slowdown <= 5,
    },
    {
      what: "Save to reload in `serve`",
      target: "under 500 ms",
      measured: `${reload.toFixed(0)} ms`,
      holds: reload < 500,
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
