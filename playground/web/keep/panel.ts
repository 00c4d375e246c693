// The button that keeps the site on this device, with its progress and the way to remove the copy again.

import { create, find, setData, setText } from "../lib/dom";
import { setEnabled } from "../lib/parts";
import { type Key, t } from "../lib/strings";
import { type Copy, Unsettled } from "./copy";
import { install, installed, Refused } from "./registration";

type State = "none" | "saving" | "stopped" | "ready";

export class Panel {
  readonly #keep: HTMLElement;
  readonly #status: HTMLElement;
  readonly #progress = create("progress", { "aria-label": t("keep.saving"), hidden: "" });
  readonly #remove = create("button", { type: "button", class: "button", "data-action": "remove-offline", hidden: "" });
  #saving: AbortController | undefined;

  constructor(
    element: Element,
    readonly copy: Copy,
  ) {
    this.#keep = find(element, "button");
    this.#status = find(element, "[role=status]");
    this.#progress.style.cssText = "display:block;width:min(100%,24rem);margin:0.75rem auto;accent-color:var(--accent)";
    this.#status.style.marginBlock = "0.6rem";
    element.append(this.#progress, this.#remove);
    element.addEventListener("click", () => this.#status.removeAttribute("aria-live"));
    this.#keep.addEventListener("click", () => this.save());
    this.#remove.addEventListener("click", () => this.#discard());
  }

  /** Shows what the device has, which another tab may have changed, and goes on with a download that was left. */
  async catchUp(): Promise<void> {
    if (this.#saving) return;
    // A screen reader must not say this on every page.
    this.#status.setAttribute("aria-live", "off");
    if ((await this.copy.isWhole()) && (await installed(this.copy.root))) this.#show("ready", "keep.ready");
    else if (await this.copy.isBegun()) await this.save();
    else if (!this.#remove.hidden) this.#show("none");
  }

  async save(): Promise<void> {
    if (this.#saving) return;
    this.#saving = new AbortController();
    const { signal } = this.#saving;
    this.#progress.removeAttribute("value");
    this.#show("saving", "keep.saving");
    try {
      await install(this.copy);
      await this.copy.update(signal, (share) => {
        this.#progress.value = share;
      });
      // Another tab may have removed it meanwhile.
      if (await this.copy.isWhole()) this.#show("ready", "keep.ready");
      else this.#show("none");
    } catch (error) {
      if (error instanceof Refused) this.#show("none", `keep.refused.${error.by}`);
      else if (!signal.aborted) this.#show("stopped", reasonOf(error));
    }
    if (signal.aborted) await this.#erase();
    this.#saving = undefined;
  }

  async #discard(): Promise<void> {
    if (this.#saving) this.#saving.abort();
    else if (!this.#keep.hidden || confirm(t("keep.confirm_remove"))) await this.#erase();
  }

  async #erase(): Promise<void> {
    await this.copy.remove(await installed(this.copy.root));
    this.#show("none", "keep.removed");
  }

  #show(state: State, sentence?: Key): void {
    const hadFocus = [this.#keep, this.#remove].some((button) => button === document.activeElement);
    setData(document.documentElement, { offline: state === "none" ? undefined : state });
    setText(this.#status, sentence ? t(sentence) : "");
    setText(this.#remove, t(state === "ready" ? "keep.remove" : "keep.cancel"));
    setEnabled(this.#keep, state !== "saving");
    this.#keep.hidden = state === "ready";
    this.#remove.hidden = state === "none";
    this.#progress.hidden = state !== "saving";
    if (hadFocus) (state === "ready" ? this.#remove : this.#keep).focus({ preventScroll: true });
  }
}

function reasonOf(error: unknown): Key {
  if (error instanceof Unsettled) return "keep.unsettled";
  return (error as Error).name === "QuotaExceededError" ? "keep.full" : "keep.cut";
}
