import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fetchShareBase, type ShareBase } from './share-base.ts';

/** Fetches what links begin with. It asks again on each reconnection, since a laptop may have changed networks. */
export class ShareAddress implements ReactiveController {
  /** Missing until the server has answered, which only leaves the page without links. */
  base: ShareBase | undefined;
  #wasConnected = false;
  readonly #host: ReactiveControllerHost;
  readonly #isConnected: () => boolean;

  constructor(host: ReactiveControllerHost, isConnected: () => boolean = () => true) {
    this.#host = host;
    this.#isConnected = isConnected;
    host.addController(this);
  }

  hostUpdate(): void {
    const isConnected = this.#isConnected();
    if (isConnected && !this.#wasConnected) void this.#refresh();
    this.#wasConnected = isConnected;
  }

  async #refresh(): Promise<void> {
    this.base = await fetchShareBase().catch(() => this.base);
    this.#host.requestUpdate();
  }
}
