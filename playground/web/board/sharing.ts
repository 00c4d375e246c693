// The links to a position and to a game, in a small sheet that the Share button opens.

import { find, setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { type FragmentValues, withFragment } from "../lib/fragment";
import { t } from "../lib/strings";
import { setupValues } from "./links";
import type { Model } from "./model";
import { button, onAction, part, show } from "./parts";

export function wireSharing(board: HTMLElement, model: Model): void {
  const sheet = part(board, "sharing");
  if (!sheet) return;
  const { signal } = model;
  const field = find<HTMLInputElement>(sheet, "[data-part=link]");
  const notice = find(sheet, "[data-part=notice]");

  async function share(values: FragmentValues): Promise<void> {
    // Only a main board reads the fragment, so the others link to the home page's.
    field.value = withFragment(part<HTMLAnchorElement>(board, "home")?.href ?? location.href, values);
    show(field, true);
    const copied = await copyText(field.value);
    if (!copied) field.select();
    setText(notice, t(copied ? "board.copied" : "board.not_copied"));
  }

  function forget(): void {
    show(field, false);
    setText(notice, "");
  }

  const close = () => {
    if (sheet.contains(document.activeElement)) button(board, "share")?.focus();
    show(sheet, false);
    button(board, "share")?.setAttribute("aria-expanded", "false");
  };

  onAction(board, "share-position", signal, () => {
    const { distance, start, position } = model.view;
    // A finished tower would leave nothing to solve.
    share(setupValues(board, model, distance === 0 ? start : position));
  });
  onAction(board, "share-game", signal, () => {
    share({ ...setupValues(board, model), moves: model.game.transcript() || undefined });
  });
  onAction(board, "share", signal, forget);
  model.listen((cause) => {
    if (cause !== "status" && cause !== "hand") forget();
  });

  const closeFromOutside = ({ target }: Event) => {
    if (!sheet.hidden && !sheet.parentElement?.contains(target as Node)) close();
  };
  const closeOnEscape = ({ key }: KeyboardEvent) => {
    if (key === "Escape" && !sheet.hidden) close();
  };
  document.addEventListener("pointerdown", closeFromOutside, { signal });
  // Not the document: copying may move the focus out of the board for a moment.
  board.addEventListener("focusin", closeFromOutside, { signal });
  board.addEventListener("keydown", closeOnEscape, { signal });
}
