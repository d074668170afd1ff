import type { Tile } from '@pegroom/protocol';

/** Waits are compared in steps of this, so that students who keep moving keep their places. */
const STEP_MS = 30_000;

export function isSolved({ game }: Tile): boolean {
  return game.kind === 'mastermind' ? game.status === 'won' : game.score === 1;
}

/** How long an unsolved board has gone without a move, in whole steps of seconds. */
export function idleSeconds(tile: Tile, now: number): number {
  return isSolved(tile) ? 0 : (Math.floor(Math.max(0, now - tile.since) / STEP_MS) * STEP_MS) / 1000;
}

/** The longest without a move first, then the most contradictions. Solved boards come last. */
export function stuckFirst(wall: Readonly<Record<string, Tile>>, now: number): string[] {
  return Object.entries(wall)
    .sort(
      ([, a], [, b]) =>
        Number(isSolved(a)) - Number(isSolved(b)) ||
        idleSeconds(b, now) - idleSeconds(a, now) ||
        b.contradictions - a.contradictions,
    )
    .map(([id]) => id);
}
