// Set-ups and games in address fragments: reading them, and making links to them.

import type { Setup } from "../lib/boards";
import { copyText } from "../lib/export";
import { type FragmentValues, withFragment } from "../lib/fragment";
import { t } from "../lib/strings";
import type { View } from "./engine";
import { onAction, part, show } from "./parts";
import type { Table } from "./table";

/** Nothing if the fragment does not speak of a set-up. */
export function readSetup(fragment: URLSearchParams, variant?: string): Setup | undefined {
  if (!["variant", "n", "from", "to", "moves"].some((key) => fragment.has(key))) return undefined;
  const [discs, from, to] = ["n", "from", "to"].map((key) => fragment.get(key) ?? undefined);
  return {
    variant: fragment.get("variant") ?? variant,
    discs: discs === undefined ? undefined : /^\d+$/.test(discs) ? Number(discs) : 0,
    from,
    to,
  };
}

/** The fragment for the puzzle on the board, from its start or from another position. */
export function setupValues({ view, help }: Table, from = view.start): FragmentValues {
  const where = view.standard && from === view.start ? { n: view.discs } : { from, to: view.goal };
  return { variant: view.variant === "classic" ? undefined : view.variant, ...where, help: help ? undefined : "off" };
}

export function isSamePuzzle(view: View, { variant, from, to }: Setup): boolean {
  return variant === view.variant && from === view.start && to === view.goal;
}

export function wireSharing(board: HTMLElement, table: Table): void {
  const field = part<HTMLInputElement>(board, "link");

  async function share(values: FragmentValues): Promise<void> {
    // Only a main board reads the fragment, so the others link to the home page's.
    const link = withFragment(part<HTMLAnchorElement>(board, "home")?.href ?? location.href, values);
    if (!field) return;
    field.value = link;
    show(field, true);
    const copied = await copyText(link);
    if (!copied) field.select();
    table.say(t(copied ? "board.copied" : "board.not_copied"));
  }

  onAction(board, "share-position", table.signal, () => share(setupValues(table, table.view.position)));
  onAction(board, "share-game", table.signal, () =>
    share({ ...setupValues(table), moves: table.game.transcript() || undefined }),
  );

  const solver = part<HTMLAnchorElement>(board, "solver");
  table.listen((cause) => {
    const { variant, position, goal } = table.view;
    if (cause !== "status" && cause !== "hand") show(field, false);
    show(solver, table.help);
    const values = { variant: variant === "classic" ? undefined : variant, from: position, to: goal };
    solver?.setAttribute("href", withFragment(solver.getAttribute("href") ?? "", values));
  });
}
