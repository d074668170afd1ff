import { accept } from '@pegroom/core';
import type { Runner, Services } from './runner.ts';

/** Ticks come a second apart. A longer gap means that the server slept, or that its store held it up. */
const STALL_MS = 2500;

/** Keeps one room's move clock or vote timer. Its stored heartbeat tells for how long nobody could have moved. */
export class Timekeeper {
  readonly #runner: Runner;
  readonly #services: Services;
  /** Unknown in a room that has just been loaded. */
  #lastTick: number | undefined;
  #ticking: Promise<void> | undefined;

  constructor(runner: Runner, services: Services) {
    this.#runner = runner;
    this.#services = services;
    void this.tick();
  }

  get isRunning(): boolean {
    return this.#runner.room.play.deadline() !== undefined;
  }

  tick(): Promise<void> {
    this.#ticking ??= this.#checkClock()
      .catch((error: unknown) => this.#services.logger.error({ err: error }, 'A heartbeat failed'))
      .finally(() => {
        this.#ticking = undefined;
      });
    return this.#ticking;
  }

  async settled(): Promise<void> {
    await this.#ticking;
  }

  async #checkClock(): Promise<void> {
    const { store, now } = this.#services;
    const { code } = this.#runner;
    const time = now();
    if (this.isRunning) {
      const wasDown = this.#lastTick === undefined || time - this.#lastTick > STALL_MS;
      const since = this.#lastTick ?? (await store.lastBeat(code)) ?? 0;
      const outcome = await this.#runner.act(({ play }) => {
        const deadline = play.deadline();
        if (deadline === undefined) return accept([]);
        if (wasDown) return accept([{ type: 'clockPaused', since, until: time }]);
        // Judged by the tick before, so that a move that arrived in time has been read, and is ahead in the queue.
        return deadline < since ? play.timeOut() : accept([]);
      });
      if (!outcome.ok) return;
      // A pause that is in the log must not be granted again, even if the heartbeat fails.
      if (wasDown) this.#lastTick = time;
      await store.beat(code, time);
    }
    this.#lastTick = time;
  }
}
