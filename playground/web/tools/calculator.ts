// The calculator: a number of discs, a pace, and one move of the solution. The fragment stores them: `#n=64&k=1000`.

import init, { minimumMoves, snapshot } from "wasm:calculator";
import { setText } from "../lib/dom";
import { followFields } from "../lib/fields";
import { readFragment, writeFragment } from "../lib/fragment";
import { readCount, readWholeNumber } from "../lib/numbers";
import { onPress, part } from "../lib/parts";
import { formatNumber, t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { showTotals } from "./calculator-totals";
import { reportFault } from "./fault";
import { showPicture } from "./picture";

/** Where each button goes from move `k`, in a solution that ends with move `last`. */
const JUMPS: Record<string, (k: bigint, last: bigint) => bigint> = {
  first: () => 1n,
  previous: (k) => k - 1n,
  middle: (_, last) => (last + 1n) / 2n,
  next: (k) => k + 1n,
  last: (_, last) => last,
};

export class CalculatorElement extends Widget {
  protected override async load(): Promise<void> {
    await startEngine(init);
  }

  protected start(signal: AbortSignal): void {
    wireCalculator(this, signal);
  }
}

function wireCalculator(root: HTMLElement, signal: AbortSignal): void {
  const size = part<HTMLInputElement>(root, "discs");
  const slider = part<HTMLInputElement>(root, "slider");
  const move = part<HTMLInputElement>(root, "move");
  const pace = part<HTMLInputElement>(root, "pace");
  const period = part<HTMLSelectElement>(root, "period");
  const mostDiscs = BigInt(size.max);
  const typedDiscs = () => Number(readCount(size.value, mostDiscs)) || undefined;

  function update(): boolean {
    const discs = typedDiscs();
    reportFault(size, part(root, "discs-fault"), discs ? "" : t("calculator.bad_discs", { limit: mostDiscs }));
    if (discs) slider.value = String(discs);
    showTotals(root, discs);
    return showMove(root, discs);
  }

  function remember(): void {
    writeFragment({
      n: size.value,
      k: String(readWholeNumber(move.value) ?? move.value),
      pace: pace.value === pace.defaultValue ? undefined : pace.value,
      per: period.selectedIndex === 0 ? undefined : period.selectedOptions[0]?.dataset.name,
    });
  }

  /** Puts the move number that `choose` returns in the field, clamped to the solution's length. */
  function jump(choose: (k: bigint, last: bigint) => bigint): void {
    const discs = typedDiscs();
    if (!discs) return;
    const last = minimumMoves(discs).threePegs;
    const wanted = choose(readWholeNumber(move.value) ?? 0n, last);
    if (wanted > last) move.value = formatNumber(last);
    else move.value = formatNumber(wanted < 1n ? 1n : wanted);
  }

  function followAddress(): void {
    const values = readFragment();
    size.value = values.get("n") ?? size.defaultValue;
    move.value = values.get("k") ?? move.defaultValue;
    pace.value = values.get("pace") ?? pace.defaultValue;
    period.selectedIndex = Math.max(
      0,
      [...period.options].findIndex((option) => option.dataset.name === values.get("per")),
    );
    // The page's own example may be past the end of a smaller tower.
    if (!values.has("k")) jump((k) => k);
    settle();
  }

  slider.addEventListener("input", () => (size.value = slider.value), { signal });
  const settle = followFields(root, { output: part(root, "one-move"), update, signal });
  root.addEventListener("input", remember, { signal });
  for (const [name, choose] of Object.entries(JUMPS)) {
    const press = () => {
      jump(choose);
      settle();
      remember();
    };
    onPress(part(root, name), press, signal);
  }
  addEventListener("hashchange", followAddress, { signal });
  followAddress();
}

/** Shows the move whose number is typed. Returns false if the solution for `discs` has no such move. */
function showMove(root: HTMLElement, discs: number | undefined): boolean {
  const field = part<HTMLInputElement>(root, "move");
  const limit = discs ? minimumMoves(discs).threePegs : 0n;
  const k = readCount(field.value, limit);
  const fault = discs && !k ? t("calculator.bad_move", { count: discs, limit }) : "";
  reportFault(field, part(root, "move-fault"), fault);

  const shot = discs && k ? snapshot(discs, k) : undefined;
  setText(part(root, "sentence"), shot ? t("calculator.move", { k, ...shot.step }) : "");
  setText(part(root, "before"), shot?.before ?? "");
  setText(part(root, "after"), shot?.after ?? "");
  if (shot) showPicture(part(root, "picture"), shot.svg);
  return shot !== undefined;
}
