// Implements the `Problems` interface of lib/problems.ts, for this script and the others on its page.

import init, * as engine from "wasm:problems";
import { create } from "../lib/dom";
import type { Problems } from "../lib/problems";
import { runStored } from "../lib/stored-scripts";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { allActivities, allProblems, findProblem, problemOf, toNodes, versionOf } from "./bank";
import { hintBox, solutionBox } from "./help";
import { KINDS } from "./kinds";
import { explain, mark } from "./marking";
import { adopt } from "./own";
import { pairForCopy } from "./pairs";
import { eraseProgress, isState, readProgress } from "./progress";
import { View } from "./view";

export async function loadApi(): Promise<Problems> {
  // The single file has the whole bank in place of each page's own problems.
  runStored("problem-bank.js");
  await startEngine(init);
  return {
    get all() {
      return allProblems();
    },
    get activities() {
      return allActivities();
    },
    kinds: KINDS,
    find: findProblem,
    adopt,
    expectedNumber: (typed) => engine.expectedNumber(typed, t("format.decimal") === "," ? "," : "."),
    version: versionOf,
    html: toNodes,
    mark,
    markPath: engine.markPath,
    explain,
    versionForCopy,
    versionForName: (code, name, key) => engine.versionForName(code, name, key, problemOf(key).count),
    classCode: engine.classCode,
    nameKey: engine.nameKey,
    fingerprint: (keys) => engine.fingerprintOfAll(keys.map((key) => findProblem(key)?.fingerprint ?? key)),
    formulaAt: engine.formulaAt,
    show: (host, options) => new View(host.appendChild(create("div")), options),
    hintBox,
    solutionBox,
    isState,
    progress: { read: (key, reader) => readProgress(key, findProblem(key)?.fingerprint, reader), erase: eraseProgress },
  };
}

function versionForCopy(code: string, copy: number, key: string): number {
  const { pair, count } = problemOf(key);
  return pair ? pairForCopy(pair, code, copy) : engine.versionForCopy(code, copy, key, count);
}
