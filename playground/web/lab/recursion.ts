// Finds recursion in a program's text. A run records only top-level functions, so it misses recursion in nested ones.

import type { Language } from "../lib/lab";

interface Definition {
  /** The name as written in a call, so a Python method is `self.NAME`. */
  name: string;
  body: string;
  isNested: boolean;
}

const COMMENTS_AND_STRINGS: Record<Language, RegExp> = {
  python: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  javascript: /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
};

const PYTHON_HEAD = /^([ \t]*)(?:def +([\p{L}\w]+) *(?=\( *(self\b)?)|([\p{L}\w]+) *= *lambda\b)/gmu;
const JAVASCRIPT_HEAD =
  /\bfunction\b[\s*]*([\p{L}\w$]+)|\b(?:const|let|var)\s+([\p{L}\w$]+)\s*=\s*(?=function\b|(?:\([^()]*\)|[\p{L}\w$]+)\s*=>)/gu;

/** A name, which may be dotted. It is a call if a bracket follows. */
const NAME = /([\p{L}\w$.]+)\s*(\()?/gu;

/** Whether a nested function, or a Python method, calls itself directly or through others. */
export function hasNestedRecursion(language: Language, code: string): boolean {
  const text = code.replace(COMMENTS_AND_STRINGS[language], "");
  const definitions = language === "python" ? pythonDefinitions(text) : javascriptDefinitions(text);
  const calls = new Map(definitions.map(({ name, body }) => [name, callsIn(body)]));
  return definitions.some(({ name, isNested }) => isNested && reachesItself(name, calls));
}

function callsIn(body: string): string[] {
  return [...body.matchAll(NAME)].flatMap(([, name, bracket]) => (name && bracket ? [name] : []));
}

function reachesItself(name: string, calls: Map<string, string[]>): boolean {
  const reached = new Set(calls.get(name));
  // Iterating over a Set also visits the items added during the loop.
  for (const caller of reached) {
    for (const callee of calls.get(caller) ?? []) reached.add(callee);
  }
  return reached.has(name);
}

/** A body runs up to the next line that is indented no further than its head. */
function pythonDefinitions(text: string): Definition[] {
  return [...text.matchAll(PYTHON_HEAD)].map((match) => {
    const [head, indent = "", declared, self, assigned = ""] = match;
    const [body = ""] = text.slice(match.index + head.length).split(new RegExp(`\\n[ \\t]{0,${indent.length}}\\S`), 1);
    return { name: self ? `self.${declared}` : (declared ?? assigned), body, isNested: indent !== "" };
  });
}

function javascriptDefinitions(text: string): Definition[] {
  let outerEnd = 0;
  return [...text.matchAll(JAVASCRIPT_HEAD)].map((match) => {
    const [head, declared, assigned = ""] = match;
    const start = match.index + head.length;
    const body = javascriptBody(text.slice(start));
    const isNested = start < outerEnd;
    outerEnd = Math.max(outerEnd, start + body.length);
    // In `const f = function f() {…}`, the second `f(` is not a call.
    return { name: declared ?? assigned, body: body.replace(/^function[^(]*/, ""), isNested };
  });
}

/** Up to the brace that closes the function, or the end of an arrow function's expression. */
function javascriptBody(rest: string): string {
  let depth = 0;
  for (const { 0: sign, index } of rest.matchAll(/[()[\]{};,\n]/g)) {
    if ("([{".includes(sign)) depth += 1;
    if (")]}".includes(sign)) depth -= 1;
    if (depth > 0) continue;
    const body = rest.slice(0, index);
    const endsExpression = sign === "\n" && /=>\s*\S/.test(body);
    if (depth < 0 || "};,".includes(sign) || endsExpression) return body;
  }
  return rest;
}
