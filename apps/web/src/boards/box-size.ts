import type { ReactiveController, ReactiveElement } from 'lit';

/** Renders a board again whenever the space that it was given changes. */
export class BoxSize implements ReactiveController {
  width = 0;
  height = 0;
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    this.width = entry.contentRect.width;
    this.height = entry.contentRect.height;
    this.#host.requestUpdate();
  });

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
