// The links to a position and to a game, in a small sheet that the Share button opens.

import { setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { type FragmentValues, withFragment } from "../lib/fragment";
import { optionalPart, part } from "../lib/parts";
import { t } from "../lib/strings";
import { setupValues } from "./links";
import type { Model } from "./model";
import { onAction, show } from "./parts";

export function wireSharing(board: HTMLElement, model: Model): void {
  const sheet = optionalPart(board, "sharing");
  if (!sheet) return;
  const { signal } = model;
  const field = part<HTMLInputElement>(sheet, "link");
  const notice = part(sheet, "notice");

  async function share(values: FragmentValues): Promise<void> {
    // Only a main board reads the fragment, so the others link to the home page's.
    field.value = withFragment(optionalPart<HTMLAnchorElement>(board, "home")?.href ?? location.href, values);
    show(field, true);
    const copied = await copyText(field.value);
    if (!copied) field.select();
    setText(notice, t(copied ? "board.copied" : "board.not_copied"));
  }

  function forget(): void {
    show(field, false);
    setText(notice, "");
  }

  const setOpen = (isOpen: boolean) => {
    if (!isOpen && sheet.contains(document.activeElement)) optionalPart(board, "share")?.focus();
    show(sheet, isOpen);
    optionalPart(board, "share")?.setAttribute("aria-expanded", `${isOpen}`);
  };

  onAction(board, "share-position", signal, () => {
    const { distance, start, position } = model.view;
    // At the goal, share the start position, since a finished tower leaves nothing to solve.
    share(setupValues(board, model, distance === 0 ? start : position));
  });
  onAction(board, "share-game", signal, () => {
    share({ ...setupValues(board, model), moves: model.game.transcript() || undefined });
  });
  onAction(board, "share", signal, () => {
    forget();
    setOpen(Boolean(sheet.hidden));
  });
  model.listen((cause) => {
    if (cause !== "status" && cause !== "hand") forget();
  });

  const closeFromOutside = ({ target }: Event) => {
    if (!sheet.hidden && !sheet.parentElement?.contains(target as Node)) setOpen(false);
  };
  const closeOnEscape = ({ key }: KeyboardEvent) => {
    if (key === "Escape" && !sheet.hidden) setOpen(false);
  };
  document.addEventListener("pointerdown", closeFromOutside, { signal });
  // Listen on the board, not the document, because copying may briefly move the focus out of the board.
  board.addEventListener("focusin", closeFromOutside, { signal });
  board.addEventListener("keydown", closeOnEscape, { signal });
}
