// Runs the groups named on the command line, or all, and prints the table in docs/performance.md.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { boardRows } from "./board";
import { builderRows } from "./builder";
import { compileRows } from "./compile";
import { pagesRows, siteRows } from "./generator";
import { growthRows } from "./growth";
import { lighthouseRows, loadingRows } from "./loading";
import { output, type Row, SCRATCH } from "./measure";
import { memoryRows } from "./memory";

const GROUPS: Record<string, () => Promise<Row[]>> = {
  pages: pagesRows,
  growth: growthRows,
  memory: memoryRows,
  site: siteRows,
  loading: loadingRows,
  board: boardRows,
  builder: builderRows,
  lighthouse: lighthouseRows,
  compile: compileRows,
};

try {
  const versions = [output("rustc", "--version"), output("hugo", "version"), output("chromium", "--version")];
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}; ${versions.map((v) => v.match(/^\D+[\d.]+/)?.[0]).join("; ")}\n`,
  );
  console.log("| What | Target | Measured | Holds |\n|---|---|---|---|");
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS)) {
    const group = GROUPS[name];
    if (!group) throw new Error(`there is no group "${name}"; use ${Object.keys(GROUPS).join(", ")}`);
    for (const { what, target, measured, holds } of await group()) {
      console.log(`| ${what} | ${target} | ${measured} | ${holds === undefined ? "" : holds ? "yes" : "**no**"} |`);
    }
  }
} finally {
  rmSync(SCRATCH, { recursive: true, force: true });
}
