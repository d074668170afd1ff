import { accept } from '@pegroom/core';
import { deadlineOf, decideTimeOut, modeOf, type Room, type RoomDecision } from '@pegroom/rooms';
import type { Outcome, Runner, Services } from './runner.ts';

/** Ticks come a second apart. A longer gap means that the server slept, or that its store held it up. */
const STALL_MS = 2500;
/** A timer may fire a millisecond or two before the time of day says that it is due. */
const TIMER_SLACK_MS = 5;

export interface ClockServices extends Services {
  /** No move that reached another node before this time is still on its way to the log. */
  othersAnsweredUntil?(): number;
}

/** Keeps one room's clock. Its stored heartbeat tells for how long nobody could have moved. */
export class RoomClock {
  readonly #runner: Runner;
  readonly #services: ClockServices;
  /** Unknown in a room that has just been loaded. */
  #lastTick: number | undefined;
  #ticking: Promise<void> | undefined;
  #wasRunning: boolean;
  #countdown: NodeJS.Timeout | undefined;

  constructor(runner: Runner, services: ClockServices) {
    this.#runner = runner;
    this.#services = services;
    this.#wasRunning = this.isRunning;
    // A room with no clock gets no ticks, and their absence must not pass for an outage once one starts.
    // The time since the entry was written may be one, since nobody here could see the clock meanwhile.
    runner.on('change', (entries) => {
      if (!this.#wasRunning) this.#lastTick = Math.min(services.now(), entries.at(-1)?.time ?? 0);
      this.#wasRunning = this.isRunning;
      this.#followCountdown();
    });
    void this.tick();
  }

  get isRunning(): boolean {
    return deadlineOf(this.#runner.room) !== undefined;
  }

  tick(): Promise<void> {
    this.#ticking ??= this.#checkClock()
      .catch((error: unknown) => this.#services.logger.error({ err: error }, 'A heartbeat failed'))
      .finally(() => {
        this.#ticking = undefined;
      });
    return this.#ticking;
  }

  async stop(): Promise<void> {
    clearTimeout(this.#countdown);
    await this.#ticking;
  }

  /** Ticks would end a countdown up to two seconds after the pages have reached zero. They remain as the fallback. */
  #followCountdown(): void {
    const { now, random } = this.#services;
    const isCountdown = (room: Room): boolean => modeOf(room).clock?.isCountdown?.(room.state) ?? false;
    const { room } = this.#runner;
    const deadline = deadlineOf(room);
    clearTimeout(this.#countdown);
    if (deadline === undefined || !isCountdown(room)) return;
    const start = (later: Room): RoomDecision =>
      isCountdown(later) ? decideTimeOut(later, now(), random) : accept([]);
    this.#countdown = setTimeout(() => void this.#runner.act(start), deadline + TIMER_SLACK_MS - now()).unref();
  }

  async #checkClock(): Promise<void> {
    const time = this.#services.now();
    if (this.isRunning) {
      const last = this.#lastTick;
      const isSteady = last !== undefined && time - last <= STALL_MS;
      const outcome = await (isSteady ? this.#checkDeadline(last) : this.#pauseForOutage(time));
      if (!outcome.ok) return;
      // A pause that is in the log must not be granted again, even if the heartbeat fails.
      if (!isSteady) this.#lastTick = time;
      await this.#services.store.recordHeartbeat(this.#runner.code, time);
    }
    this.#lastTick = time;
  }

  /** It goes by the tick before, so that a move that arrived in time has been read, and is ahead in the queue. */
  #checkDeadline(lastTick: number): Promise<Outcome> {
    const time = Math.min(lastTick, this.#services.othersAnsweredUntil?.() ?? lastTick);
    return this.#runner.act((room) => decideTimeOut(room, time, this.#services.random), {
      mayLag: true,
    });
  }

  /** Only the time for which no node kept this clock, and only once, however many nodes come back together. */
  async #pauseForOutage(until: number): Promise<Outcome> {
    const { store, isShared } = this.#services;
    const lastHeartbeat = (await store.lastHeartbeat(this.#runner.code)) ?? 0;
    return this.#runner.act((room) => {
      const since = Math.max(this.#lastTick ?? 0, lastHeartbeat, room.pausedUntil);
      const wasKept = until - since <= (isShared ? STALL_MS : 0);
      return accept(wasKept || deadlineOf(room) === undefined ? [] : [{ type: 'clockPaused', since, until }]);
    });
  }
}
