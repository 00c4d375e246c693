// <hanoi-embed-form>: writes the iframe snippet and the plain link for the chosen game, and shows that game in a frame.

import { find, setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { followFields } from "../lib/fields";
import { type FragmentValues, onFragment, readFragment, withFragment, writeFragment } from "../lib/fragment";
import { onPress, optionalPart, part } from "../lib/parts";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";

export class EmbedFormElement extends Widget {
  protected start(signal: AbortSignal): void {
    const choices = find(this, "fieldset");
    const settle = followFields(choices, { output: this, update: () => this.#update(), signal });
    const follow = (values: URLSearchParams) => {
      this.#recall(values);
      settle();
    };
    choices.addEventListener("change", () => this.#remember(), { signal });
    onPress(part(this, "copy"), () => settle() && this.#copy(), signal);
    this.#text("link").addEventListener("click", () => this.#text("link").select(), { signal });
    onFragment(follow, signal);
    follow(readFragment());
  }

  get #discs(): HTMLSelectElement {
    return find(this, '[name="discs"]');
  }

  get #help(): HTMLInputElement {
    return find(this, '[name="help"]');
  }

  get #hideMinimum(): HTMLInputElement {
    return find(this, '[name="hide-minimum"]');
  }

  get #game(): FragmentValues {
    return {
      n: this.#discs.value,
      help: this.#help.checked ? undefined : "off",
      minimum: this.#hideMinimum.checked ? "off" : undefined,
    };
  }

  /** Saves the choices in the fragment. The keys have a prefix, so that a board on the same page ignores them. */
  #remember(): void {
    const { n, help, minimum } = this.#game;
    writeFragment({ "embed-n": n, "embed-help": help, "embed-minimum": minimum });
  }

  #recall(values: URLSearchParams): void {
    const size = [...this.#discs.options].find((option) => option.value === values.get("embed-n"));
    if (!size) return;
    size.selected = true;
    this.#help.checked = values.get("embed-help") !== "off";
    this.#hideMinimum.checked = values.get("embed-minimum") === "off";
  }

  #update(): boolean {
    const open = part<HTMLAnchorElement>(this, "embed-page");
    open.setAttribute("href", withFragment(open.getAttribute("href") ?? "", this.#game));
    const address = withFragment(this.dataset.published ?? open.href, this.#game);

    this.#text("snippet").value = this.#frame(address).outerHTML;
    this.#text("link").value = address;
    this.#say(isOnDisk(address) ? t("embed.local") : "");
    // Preview from this copy of the site. Use a new frame each time, since changing `src` would add to the history.
    optionalPart(this, "preview")?.replaceChildren(this.#frame(open.href));
    return true;
  }

  /** Builds the frame from the template's markup, so that its size and sandbox are defined in one place. */
  #frame(address: string): HTMLElement {
    const markup = this.#text("snippet").dataset.snippet ?? "";
    const frame = find(new DOMParser().parseFromString(markup, "text/html"), "iframe");
    frame.setAttribute("src", address);
    // A sandboxed frame may not read its styles and scripts from disk.
    if (isOnDisk(address)) frame.removeAttribute("sandbox");
    return frame;
  }

  async #copy(): Promise<void> {
    const field = this.#text("snippet");
    const copied = await copyText(field.value);
    if (!copied) field.select();
    const warning = isOnDisk(this.#text("link").value) ? ` ${t("embed.local")}` : "";
    this.#say(t(copied ? "embed.copied" : "embed.copy_by_hand") + warning);
  }

  #text(name: string): HTMLInputElement | HTMLTextAreaElement {
    return part(this, name);
  }

  #say(text: string): void {
    setText(part(this, "status"), text);
  }
}

function isOnDisk(address: string): boolean {
  return address.startsWith("file:");
}
