// <hanoi-embed-form>: writes the iframe snippet for the chosen game, and shows that game in a frame.

import { find, setText } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { copyText } from "../lib/export";
import { type FragmentValues, withFragment } from "../lib/fragment";
import { t } from "../lib/strings";

export class EmbedFormElement extends LiveElement {
  protected start(signal: AbortSignal): void {
    find(this, "fieldset").addEventListener("change", () => this.#update(), { signal });
    find(this, "[data-copy]").addEventListener("click", () => this.#copy(), { signal });
    this.#update();
  }

  #game(): FragmentValues {
    const help = find<HTMLInputElement>(this, '[name="help"]').checked;
    return { n: find<HTMLSelectElement>(this, '[name="discs"]').value, help: help ? undefined : "off" };
  }

  #update(): void {
    const page = find<HTMLAnchorElement>(this, "a[data-embed-page]");
    // The snippet is the template's own, so its size and sandbox are written in one place.
    const snippet = find<HTMLTextAreaElement>(this, "textarea");
    const frame = find(new DOMParser().parseFromString(snippet.dataset.snippet ?? "", "text/html"), "iframe");
    const address = this.dataset.published ?? page.href;
    frame.setAttribute("src", withFragment(address, this.#game()));
    snippet.value = frame.outerHTML;
    this.#say(address.startsWith("file:") ? t("embed.local") : "");

    // The preview comes from this copy of the site. A new frame each time adds nothing to the Back button's history.
    frame.setAttribute("src", withFragment(page.href, this.#game()));
    // A sandboxed frame may not read files from disk.
    if (location.protocol === "file:") frame.removeAttribute("sandbox");
    this.querySelector("[data-preview]")?.replaceChildren(frame);
  }

  async #copy(): Promise<void> {
    const snippet = find<HTMLTextAreaElement>(this, "textarea");
    const copied = await copyText(snippet.value);
    if (!copied) snippet.select();
    this.#say(t(copied ? "embed.copied" : "embed.copy_by_hand"));
  }

  #say(text: string): void {
    setText(find(this, '[role="status"]'), text);
  }
}
