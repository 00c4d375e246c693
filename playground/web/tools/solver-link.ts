// Reads the problem in a link. Its positions are not validated here, since the editors do that.

import { Draft } from "wasm:solver";
import type { Problem } from "./solver-problem";

/** The size used when a link gives none, or an unreadable one. */
export const USUAL_DISCS = 3;

/** Undefined if the link has no problem, and `unusable` if the solver does not support its variant or size. */
export function readLink(values: URLSearchParams): Problem | "unusable" | undefined {
  if (!["variant", "n", "from", "to"].some((key) => values.has(key))) return;
  const variant = values.get("variant") ?? "classic";
  const discs = Number(values.get("n") ?? USUAL_DISCS);
  const draft = Draft.start(variant, discs);
  if (draft?.size() !== discs) return "unusable";

  // A missing start or goal defaults to the usual one, at the size of the other.
  const [from, to] = [values.get("from"), values.get("to")];
  draft.read(from ?? to ?? "");
  return {
    variant,
    from: from ?? Draft.start(variant, draft.size())?.text() ?? "",
    to: to ?? draft.goal()?.text() ?? "",
  };
}
