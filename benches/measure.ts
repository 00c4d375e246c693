// What the benchmarks share: a scratch folder, timed commands and medians.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { findProgram } from "../tests/browser/support/programs";

export interface Row {
  what: string;
  limit: string;
  measured: string;
  /** Absent for a figure that has no limit. */
  holds?: boolean;
}

export interface Cost {
  seconds: number;
  megabytes: number;
}

export const SCRATCH = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
export const HANOI = resolve("target/release/hanoi");
export const CHROMIUM = findProgram("chromium", "chromium-browser", "google-chrome");

export function output(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
}

let folders = 0;

/** A path that does not exist yet, so that every build is a clean one. */
export function newFolder(): string {
  return join(SCRATCH, String(folders++));
}

/** Wall time and peak memory. */
export function cost(program: string, ...args: string[]): Cost {
  return costOfExit(0, program, ...args);
}

export function costOfExit(expected: number, program: string, ...args: string[]): Cost {
  const started = performance.now();
  const { status, stderr } = spawnSync("/usr/bin/time", ["-f", "%M", program, ...args], { encoding: "utf8" });
  const seconds = (performance.now() - started) / 1000;
  if (status !== expected) throw new Error(`${program} ended with ${status}:\n${stderr}`);
  return { seconds, megabytes: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

/** Runs the rivals in turn, so that changes in the machine's speed affect all alike. The first round is not counted. */
export function sideBySide<Name extends string>(rounds: number, rivals: Record<Name, () => Cost>): Record<Name, Cost> {
  const runs = Object.entries<() => Cost>(rivals).map(([name, run]) => ({ name, run, costs: [] as Cost[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, costs } of runs) {
      // Otherwise one rival would wait for the disk to take in the other's files.
      output("sync");
      costs.push(run());
    }
  }
  const summary = (costs: Cost[]): Cost => ({
    seconds: median(costs.slice(1).map(({ seconds }) => seconds)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  });
  return Object.fromEntries(runs.map(({ name, costs }) => [name, summary(costs)])) as Record<Name, Cost>;
}

/** `use` is given the preview's address and its process. */
export async function withPreview<Result>(
  root: string,
  use: (top: string, process: number) => Promise<Result>,
): Promise<Result> {
  const server = spawn(HANOI, ["serve", "--root", root, "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const top = String(await once(server.stdout, "data")).match(/http\S+/)?.[0];
    return await use(top ?? "", server.pid ?? 0);
  } finally {
    server.kill();
  }
}

export async function withBrowser<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}
