// <hanoi-progress>: marks what is done in the list of problems. It needs neither the bank nor the engine.

import { find, findAll, setData, setText } from "../lib/dom";
import { confirmErase } from "../lib/storage/page";
import { t } from "../lib/strings";
import { LiveElement } from "../lib/widget";
import { countProgress, eraseProgress, readProgress, store } from "./progress";

export class ProgressElement extends LiveElement {
  protected start(signal: AbortSignal): void {
    find(this, '[data-action="erase"]').addEventListener("click", () => this.#erase(), { signal });
    store.follow(() => this.#draw(), signal);
    this.#draw();
  }

  #draw(): void {
    for (const link of findAll(this, "[data-key]")) {
      const progress = readProgress(link.dataset.key ?? "", link.dataset.fingerprint);
      const mark = progress && (progress.done ? "done" : "started");
      setData(link, { progress: mark });
      setText(find(link, "[data-mark]"), mark ? t(`progress.${mark}`) : "");
    }
    for (const level of findAll(this, ".problem-level")) {
      const bar = find<HTMLProgressElement>(level, "progress");
      bar.value = findAll(level, '[data-progress="done"]').length;
      setText(find(level, "[data-tally]"), t("progress.tally", { done: bar.value, count: bar.max }));
    }
    find(this, '[data-action="erase"]').hidden = !this.querySelector("[data-progress]");
  }

  #erase(): void {
    const keys = findAll(this, "[data-key]").map((link) => link.dataset.key ?? "");
    if (!confirmErase(t("progress.confirm"), [t("progress.erases", { count: countProgress(keys) })])) return;
    eraseProgress(keys);
    this.#draw();
    find(this, "a").focus();
  }
}
