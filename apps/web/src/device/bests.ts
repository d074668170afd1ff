import { boardToText, startBoard } from '@pegroom/core';
import type { GameSettings, View } from '@pegroom/protocol';
import * as z from 'zod';
import { type Browser, Stored } from './stored.ts';

const MOST_BESTS = 200;

/** `score` is marbles left or guesses used. `at` is when the game ended, which tells it from any other. */
const bestSchema = z.object({ game: z.string(), score: z.int(), ms: z.int(), at: z.int() });

export type Best = z.infer<typeof bestSchema>;

function keyOf(game: GameSettings): string {
  if (game.kind === 'solitaire') return boardToText(startBoard(game)).replace(/ /g, '');
  return `${game.pegs} ${game.colors.length} ${game.repeats}`;
}

/** This device's best run from each start: the lowest score, and of those the quickest. */
export class Bests {
  readonly #stored: Stored<Best[]>;

  constructor(browser: Browser) {
    this.#stored = new Stored(browser, 'localStorage', 'pegroom-bests', z.array(bestSchema).catch([]));
  }

  at(game: GameSettings): Best | undefined {
    const key = keyOf(game);
    return this.#stored.value.find((best) => best.game === key);
  }

  /** Keeps the run in the view if it is this person's own, has ended, and beats their best. */
  consider({ you, game, settings, timer }: View): void {
    if (you.role !== 'player' || timer?.stoppedAt === undefined || game.status === 'lost') return;
    const score = game.kind === 'solitaire' ? game.score : game.rows.length;
    const run = { game: keyOf(settings.game), score, ms: timer.stoppedAt - timer.startedAt, at: timer.stoppedAt };
    const best = this.at(settings.game);
    if (best && (best.score - run.score || best.ms - run.ms) <= 0) return;
    this.#stored.value = [run, ...this.#stored.value.filter((each) => each.game !== run.game)].slice(0, MOST_BESTS);
  }
}
