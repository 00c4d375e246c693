// <hanoi-progress>: marks what is done in the list of problems. It needs neither the bank nor the engine.

import { find, findAll, setData, setText } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { confirmErase } from "../lib/storage/page";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { countProgress, eraseProgress, readProgress, store } from "./progress";

export class ProgressElement extends Widget {
  protected start(signal: AbortSignal): void {
    onPress(part(this, "erase"), () => this.#erase(), signal);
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
      setText(part(level, "tally"), t("progress.tally", { done: bar.value, count: bar.max }));
    }
    part(this, "erase").hidden = !this.querySelector("[data-progress]");
  }

  #erase(): void {
    const keys = findAll(this, "[data-key]").map((link) => link.dataset.key ?? "");
    if (!confirmErase(t("progress.confirm"), [t("progress.erases", { count: countProgress(keys) })])) return;
    eraseProgress(keys);
    this.#draw();
    find(this, "a").focus();
  }
}
