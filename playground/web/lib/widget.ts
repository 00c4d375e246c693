// The life cycle of every widget: load what it needs, start, and stop when it leaves the page.
//
// The generator draws the element with `data-widget="loading"`. The single file removes elements and adds them again,
// so a widget may start many times.

import { find } from "./dom";
import { isStill, setState, type WidgetState } from "./widget-state";

/** An expected reason why a widget cannot start. Its notice explains it to the reader. */
export class LoadError extends Error {
  constructor(readonly widgetState: WidgetState) {
    super(`a widget cannot start: ${widgetState}`);
  }
}

export abstract class Widget<Loaded = void> extends HTMLElement {
  #life = new AbortController();
  #ready = Promise.resolve(false);

  /** Waits for what `start` needs: an engine, a large script, or a widget inside this one. It throws if that fails. */
  protected load?(signal: AbortSignal): Promise<Loaded>;

  /** Makes the widget interactive. Every listener and timer must stop with `signal`. */
  protected abstract start(signal: AbortSignal, loaded: Loaded): void;

  /** Aborted when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** False if it could not start. */
  whenReady(): Promise<boolean> {
    return this.#ready;
  }

  connectedCallback(): void {
    if (isStill(this)) return;
    this.#life = new AbortController();
    this.#ready = this.#run(this.signal);
  }

  disconnectedCallback(): void {
    this.#life.abort();
  }

  async #run(signal: AbortSignal): Promise<boolean> {
    setState(this, "loading");
    try {
      const loaded = await this.load?.(signal);
      signal.throwIfAborted();
      setState(this, "ready");
      this.start(signal, loaded as Loaded);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      // Each script has its own copy of `LoadError`, so `instanceof` would miss another script's.
      const { widgetState } = error as Partial<LoadError>;
      setState(this, widgetState ?? "failed");
      if (!widgetState) console.error(error);
      return false;
    }
  }
}

/** The first widget with this tag inside `root`, once it has started. If it cannot start, this fails the same way. */
export async function started<Found extends HTMLElement>(root: ParentNode, tag: string): Promise<Found> {
  await customElements.whenDefined(tag);
  const widget = find<Found & Widget>(root, tag);
  if (await widget.whenReady()) return widget;
  throw new LoadError(widget.dataset.widget === "unsupported" ? "unsupported" : "failed");
}

/** Registers a widget's element, unless a page that was saved with its script has done so already. */
export function define(tag: string, widget: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, widget);
}
