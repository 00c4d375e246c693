// The page headers: a full one on a sheet's first page, and a single line on the others.

import { create } from "../lib/dom";
import { t } from "../lib/strings";
import type { Copy, Order } from "./order";

/** `brand` is the site's own logo and name, if it has them. */
export function firstHead(order: Order, copy: Copy, brand: Node): HTMLElement {
  const teacher = order.teacher.trim() && t("builder.paper.teacher", { name: order.teacher.trim() });
  const school = [order.school.trim(), teacher].filter(Boolean).join(" · ");
  const name = create("span", { class: "paper-name" }, t("sheets.name"));
  if (copy.name) name.append(" ", create("b", {}, copy.name));
  const blanks = [t("sheets.class"), t("sheets.date")].map((label) => create("span", {}, label));
  return head(
    brand.cloneNode(true),
    school && create("p", { class: "paper-school" }, school),
    title(order.title, stamp(order, !order.isTest), copyLabel(order, copy)),
    create("p", { class: "paper-fields" }, name, ...blanks),
    create("p", { class: "paper-rules" }, t("sheets.rules")),
  );
}

export function keyHead(order: Order): HTMLElement {
  return head(title(t("sheets.key_of", { title: order.title }), stamp(order, true), ""));
}

/** The header of later pages, which lets a loose page be matched to its sheet. */
export function runningHead(words: string[], page: number, pages: number): HTMLElement {
  const place = t("builder.paper.page", { page, pages });
  const line = [words.filter(Boolean).join(" · "), place].map((text) => create("span", {}, text));
  return head(create("p", { class: "paper-running" }, ...line));
}

export function copyLabel({ audience }: Order, { label }: Copy): string {
  return label && t(audience === "versions" ? "builder.paper.version" : "builder.paper.copy", { label });
}

/** The class code and fingerprint. A test leaves out the code, since anyone could regenerate the key from it. */
function stamp({ code, fingerprint }: Order, showsCode: boolean): string {
  return showsCode ? `${t("builder.paper.code", { code })} · ${fingerprint}` : fingerprint;
}

function title(text: string, stamp: string, label: string): HTMLElement {
  const side = create("p", {}, stamp);
  if (label) side.prepend(create("b", {}, label), " ");
  return create("div", { class: "paper-title" }, create("h2", {}, text), side);
}

function head(...lines: (Node | string)[]): HTMLElement {
  return create("div", { class: "paper-head" }, ...lines);
}
