// <hanoi-handout>: turns an assignment's fragment, which the builder gives in `data-selection`, into a message, a link and a QR code.
//
// The choice of practice or quiz is part of that assignment, so the builder reads and sets its buttons.

import { find, setText } from "../lib/dom";
import { withFragment } from "../lib/fragment";
import { onPress, part } from "../lib/parts";
import { drawCode } from "../lib/qr";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { factsOf, fragmentOf, readAssignment, titleOf } from "./assignment";
import { copyField, wireSending } from "./sending";

/** A longer link makes squares too small for a phone to read from a projector or a photocopy. */
const LONGEST_IN_CODE = 1000;

export class HandoutElement extends Widget {
  static observedAttributes = ["data-selection"];

  protected start(signal: AbortSignal): void {
    wireSending(this, part(this, "message"), signal);
    onPress(part(this, "copy-link"), () => copyField(this, part(this, "link")), signal);
    this.#draw();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.#draw();
  }

  #draw(): void {
    const values = new URLSearchParams(this.dataset.selection);
    const assignment = values.get("problems") ? readAssignment(values) : t("homework.nothing_chosen");
    const isReady = typeof assignment !== "string";
    setText(part(this, "fault"), isReady ? "" : assignment);
    setText(part(this, "sent"), "");
    part(this, "ready").hidden = !isReady;
    part<HTMLTextAreaElement>(this, "link").value = "";
    if (!isReady) return;

    const fragment = fragmentOf(assignment);
    const trial = part<HTMLAnchorElement>(this, "try");
    trial.setAttribute("href", withFragment(trial.getAttribute("href") ?? "", fragment));
    const page = this.dataset.published ?? trial.href;
    const isOnline = /^https?:/.test(page);
    // A local file path is useless to a student, so offline the link is only the fragment, for them to paste.
    const link = withFragment(isOnline ? page : "", fragment);
    const hasCode = isOnline && link.length <= LONGEST_IN_CODE;
    part<HTMLTextAreaElement>(this, "link").value = link;
    const { byKeeping, byFile } = this.dataset;
    // A link into the single file, opened on its host, leads to no button that keeps the site.
    const canKeep = isOnline && !link.includes("#page=");
    const paragraphs = [`${titleOf(assignment)} · ${factsOf(assignment)}\n${link}`, canKeep && byKeeping, byFile];
    part<HTMLTextAreaElement>(this, "message").value = paragraphs.filter(Boolean).join("\n\n");
    part(this, "offline").hidden = isOnline;
    part(this, "online").hidden = !isOnline;
    part(this, "too-long").hidden = hasCode || !isOnline;
    part(this, "code").hidden = !hasCode;
    if (hasCode) drawCode(find<SVGSVGElement>(this, "svg"), link);
  }
}
