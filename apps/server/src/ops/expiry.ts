import type { Services } from '../rooms/runner.ts';

const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 60_000;
/** They share a commit, and leave the thread to the games between one batch and the next. */
const ROOMS_PER_BATCH = 50;

export interface ExpiryServices extends Omit<Services, 'random'> {
  /** For good, if it is missing. */
  readonly keepDays?: number;
}

/** A move may be acknowledged between finding a room idle and deleting it. */
type DeleteIfIdle = (code: string, idleSince: number) => Promise<boolean>;

/** Deletes rooms that have outlived `keepDays`, and after a day, matches and runs where nobody moved. */
export class Expiry {
  readonly #services: ExpiryServices;
  readonly #delete: DeleteIfIdle;
  #nextLook = Number.NEGATIVE_INFINITY;
  #looking: Promise<void> | undefined;
  #isStopped = false;

  constructor(services: ExpiryServices, deleteRoom: DeleteIfIdle) {
    this.#services = services;
    this.#delete = deleteRoom;
  }

  async tick(): Promise<void> {
    const { now, logger } = this.#services;
    if (this.#looking || this.#isStopped || now() < this.#nextLook) return;
    this.#looking = this.#look()
      .catch((error: unknown) => logger.error({ err: error }, 'Old rooms could not be deleted'))
      .finally(() => {
        this.#looking = undefined;
      });
    await this.#looking;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#looking;
  }

  async #look(): Promise<void> {
    const { now, keepDays, logger, store } = this.#services;
    this.#nextLook = now() + LOOK_EVERY_MS;
    const unplayed = await this.#deleteIdle('unplayed', 1);
    const old = keepDays === undefined ? 0 : await this.#deleteIdle('all', keepDays);
    if (unplayed + old > 0) logger.info({ unplayed, old }, 'Deleted idle rooms');
    await store.finishDeleting();
  }

  async #deleteIdle(which: 'all' | 'unplayed', days: number): Promise<number> {
    const { store, now } = this.#services;
    let count = 0;
    while (!this.#isStopped) {
      const idleSince = now() - days * DAY_MS;
      const codes = await store.findIdle(which, idleSince, ROOMS_PER_BATCH);
      count += (await Promise.all(codes.map((code) => this.#delete(code, idleSince)))).filter(Boolean).length;
      if (codes.length < ROOMS_PER_BATCH) break;
    }
    return count;
  }
}
