// Runs the groups named on the command line, or all, and prints the table in docs/performance.md.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { boardRows } from "./board";
import { builderRows } from "./builder";
import { compileRows, pagesRows, siteRows } from "./generator";
import { growthRows } from "./growth";
import { lighthouseRows, weightRows } from "./loading";
import { output, type Row, SCRATCH } from "./measure";
import { memoryRows } from "./memory";
import { registerRows } from "./register";

const GROUPS: Record<string, () => Promise<Row[]>> = {
  weight: weightRows,
  board: boardRows,
  lighthouse: lighthouseRows,
  builder: builderRows,
  register: registerRows,
  pages: pagesRows,
  growth: growthRows,
  site: siteRows,
  memory: memoryRows,
  compile: compileRows,
};

try {
  const versions = [output("rustc", "--version"), output("hugo", "version"), output("chromium", "--version")];
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}; ${versions.map((v) => v.match(/^\D+[\d.]+/)?.[0]).join("; ")}\n`,
  );
  console.log("| What | Limit | Measured | Holds |\n|---|---|---|---|");
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS)) {
    const group = GROUPS[name];
    if (!group) throw new Error(`there is no group "${name}"; use ${Object.keys(GROUPS).join(", ")}`);
    for (const { what, limit, measured, holds } of await group()) {
      console.log(`| ${what} | ${limit} | ${measured} | ${holds === undefined ? "" : holds ? "yes" : "**no**"} |`);
    }
  }
} finally {
  rmSync(SCRATCH, { recursive: true, force: true });
}
