import { setTimeout as pause } from 'node:timers/promises';
import type { Random } from '@pegroom/core';
import type { Logger } from 'pino';
import type { Runner } from '../rooms/runner.ts';
import { isComputer, type Seat } from '../rooms/seats.ts';
import { viewFor } from '../rooms/view.ts';
import type { Puzzle } from './think.ts';

/** Half of the two seconds promised. The rest is for starting a worker and for the commit. */
const THINKING_MS = 1000;
const RETRY_MS = 1000;

export interface BreakerServices {
  think(puzzle: Puzzle): Promise<string>;
  /** The least time between two guesses, so that people can follow. */
  readonly paceMs: number;
  readonly now: () => number;
  readonly random: Random;
  readonly logger: Logger;
}

interface Turn extends Omit<Puzzle, 'seed' | 'deadline'> {
  readonly seat: Seat;
  readonly at: number;
}

/** Plays the computer's seat as any client would: it reads a breaker's view and sends commands. */
export class ComputerBreaker {
  readonly #runner: Runner;
  readonly #services: BreakerServices;
  #isPlaying = false;
  #isStopped = false;

  constructor(runner: Runner, services: BreakerServices) {
    this.#runner = runner;
    this.#services = services;
    runner.on('change', () => void this.#play());
    // A room may load in the middle of the computer's turn, as after a restart.
    void this.#play();
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  stop(): void {
    this.#isStopped = true;
  }

  #turn(): Turn | undefined {
    const { room } = this.#runner;
    const seat = room.seats.find(isComputer);
    if (!seat || this.#isStopped) return undefined;
    const { you, game, settings } = viewFor(room, seat.kind);
    if (you.role !== 'breaker' || game.status !== 'playing') return undefined;
    if (game.kind !== 'mastermind' || settings.mode !== 'match') return undefined;
    return { seat, at: room.seq, rules: settings.game, rows: game.rows, level: settings.level };
  }

  async #play(): Promise<void> {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    for (let turn = this.#turn(); turn; turn = this.#turn()) {
      try {
        await this.#guess(turn);
      } catch (error) {
        if (!this.#isStopped) this.#services.logger.error({ err: error }, 'The computer could not guess');
        await pause(RETRY_MS, undefined, { ref: false });
      }
    }
    this.#isPlaying = false;
  }

  async #guess({ seat, at, ...known }: Turn): Promise<void> {
    const { think, paceMs, now, random } = this.#services;
    const [code] = await Promise.all([
      think({ ...known, seed: random(2 ** 31), deadline: now() + THINKING_MS }),
      pause(paceMs),
    ]);
    if (this.#isStopped) return;
    const outcome = await this.#runner.command(seat, { id: String(at), at, command: { type: 'guess', code } });
    // Stale means that the other player resigned while it thought.
    if (!outcome.ok && outcome.error.code !== 'stale') throw new Error(outcome.error.message);
  }
}
