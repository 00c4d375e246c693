// The page headers: a full one on a sheet's first page, and a single line on the others.

import { create } from "../lib/dom";
import { part } from "../lib/parts";
import { t } from "../lib/strings";
import { type Blanks, fill } from "./blanks";
import type { Copy, Order } from "./order";

export function firstHead(order: Order, copy: Copy, blank: Blanks): HTMLElement {
  const head = titled(blank("head"), order.title, stamp(order, !order.isTest), copyLabel(order, copy));
  const school = part(head, "school");
  const teacher = order.teacher.trim() && t("builder.paper.teacher", { name: order.teacher.trim() });
  // The blank has the site's own name, if it is a school's edition.
  school.textContent = [order.school.trim() || school.textContent, teacher].filter(Boolean).join(" · ");
  fill(head, "name", copy.name);
  // In an older link the class's name is the code, which a test must not show.
  fill(head, "class", order.className === order.seed ? "" : order.className.trim());
  return head;
}

export function keyHead(order: Order, blank: Blanks): HTMLElement {
  const [only, other] = order.copies;
  const label = only && !other ? copyLabel(order, only) : "";
  return titled(blank("key-head"), t("sheets.key_of", { title: order.title }), stamp(order, true), label);
}

/** The header of later pages, which lets a loose page be matched to its sheet. */
export function runningHead(words: string[], page: number, pages: number): HTMLElement {
  const place = t("builder.paper.page", { page, pages });
  const line = [words.filter(Boolean).join(" · "), place].map((text) => create("span", {}, text));
  return create("p", { class: "paper-running" }, ...line);
}

export function copyLabel({ audience }: Order, { label }: Copy): string {
  return label && t(audience === "versions" ? "builder.paper.version" : "builder.paper.copy", { label });
}

/** The class code and fingerprint. A test leaves out the code, since anyone could regenerate the key from it. */
function stamp({ code, fingerprint, isOriginal }: Order, showsCode: boolean): string {
  return showsCode && !isOriginal ? `${t("builder.paper.code", { code })} · ${fingerprint}` : fingerprint;
}

function titled(head: HTMLElement, title: string, stamp: string, label: string): HTMLElement {
  part(head, "title").textContent = title;
  fill(head, "stamp", stamp);
  fill(head, "label", label);
  return head;
}
