// The problem that a link asks for. Its positions are left as they are written, for the editors to judge.

import { Draft } from "wasm:solver";
import type { Problem } from "./solver-problem";

/** The size of a link that gives none, or none that can be read. */
export const USUAL_DISCS = 3;

/** Nothing if the link asks for no problem, and `unusable` if the solver lacks its rules or its size. */
export function readLink(values: URLSearchParams): Problem | "unusable" | undefined {
  if (!["variant", "n", "from", "to"].some((key) => values.has(key))) return;
  const variant = values.get("variant") ?? "classic";
  const discs = Number(values.get("n") ?? USUAL_DISCS);
  const draft = Draft.start(variant, discs);
  if (draft?.size() !== discs) return "unusable";

  // An end that is left out is the usual one, for the size of the other.
  const [from, to] = [values.get("from"), values.get("to")];
  draft.read(from ?? to ?? "");
  return {
    variant,
    from: from ?? Draft.start(variant, draft.size())?.text() ?? "",
    to: to ?? draft.goal()?.text() ?? "",
  };
}
