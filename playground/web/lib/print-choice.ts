// The choice between students' sheets and their key, on every sheet of the page.

import { findAll } from "./dom";

export type Side = "student" | "key";

function radios(root: ParentNode): HTMLInputElement[] {
  return findAll<HTMLInputElement>(root, '.print-choice > [type="radio"]');
}

/** What is chosen inside `root`, with the students' sheets first. */
export function chosenSides(root: ParentNode): Side[] {
  const chosen = radios(root).flatMap(({ checked, value }) => (checked ? [value] : []));
  return (["student", "key"] as const).filter((side) => chosen.includes(side) || chosen.includes("both"));
}

/**
 * Leaves either students' sheets or keys on the page, so that no answer prints on the back of a sheet.
 *
 * The choice is not restored afterwards, because no event marks the end of a print job: a phone fires `afterprint`
 * before it has drawn the page, and draws it again whenever a print setting changes.
 */
export function showOnly(side: Side = "student"): void {
  for (const radio of radios(document)) radio.checked = radio.value === side;
}
