// The life cycle of a custom element. The single-file edition takes elements out of the page and puts them back.

export abstract class LiveElement extends HTMLElement {
  #life = new AbortController();

  /** Runs each time the element enters the page. Everything that it listens to must stop with `signal`. */
  protected abstract start(signal: AbortSignal): void;

  /** Aborted when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.#life.signal;
  }

  connectedCallback(): void {
    this.#life = new AbortController();
    this.start(this.signal);
  }

  disconnectedCallback(): void {
    this.#life.abort();
  }
}
