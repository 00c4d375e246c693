// The fewest moves on three pegs and on four, and their times at the reader's pace.

import { minimumMoves, timeFor } from "wasm:calculator";
import { setText } from "../lib/dom";
import { readCount } from "../lib/numbers";
import { part, parts } from "../lib/parts";
import { formatDuration, formatNumber, t } from "../lib/strings";
import { reportFault } from "./fault";

const FASTEST = 10n ** 18n;
/** Shown instead of a figure that depends on an invalid field. */
const NO_ANSWER = "–";

export function showTotals(root: HTMLElement, discs: number | undefined): void {
  const pace = part<HTMLInputElement>(root, "pace");
  const perPeriod = readCount(pace.value, FASTEST);
  const period = BigInt(part<HTMLSelectElement>(root, "period").value);
  reportFault(pace, part(root, "pace-fault"), perPeriod ? "" : t("calculator.bad_pace", { limit: FASTEST }));

  const minimum = discs ? minimumMoves(discs) : undefined;
  const counts = [minimum?.threePegs, minimum?.fourPegs];
  for (const [index, total] of parts(root, "total").entries()) {
    const moves = counts[index];
    setText(part(total, "count"), moves ? formatNumber(moves) : NO_ANSWER);
    setText(part(total, "noun"), t("calculator.moves", { count: moves }));
    setText(part(total, "time"), moves && perPeriod ? timeText(moves, perPeriod, period) : NO_ANSWER);
  }
}

function timeText(moves: bigint, perPeriod: bigint, period: bigint): string {
  const time = timeFor(moves, perPeriod, period);
  if (!time) return NO_ANSWER;
  return time.tenths ? formatDuration(time.tenths, time.unit) : t("calculator.instant");
}
