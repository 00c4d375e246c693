// The menu opens without a script. This closes it on Esc, when the focus leaves it, or when another group opens.

/** A live collection, so that a tap on a board does not search the whole page. */
const details = document.getElementsByTagName("details");

function openGroups(): HTMLDetailsElement[] {
  return Array.from(details).filter((group) => group.open && group.closest(".menu"));
}

function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape") return;
  for (const group of openGroups()) {
    group.open = false;
    group.querySelector("summary")?.focus();
  }
}

function closeOthers({ target }: Event): void {
  // Ignore a press on the list's own margin, which focuses an ancestor of the menu, if anything.
  if (!(target instanceof Element) || target.querySelector(".menu")) return;
  for (const group of openGroups()) group.open = group.contains(target);
}

export function wireMenu(): void {
  addEventListener("keydown", closeOnEscape);
  addEventListener("focusin", closeOthers);
  // Safari gives no focus to what is clicked.
  addEventListener("click", closeOthers);
}
