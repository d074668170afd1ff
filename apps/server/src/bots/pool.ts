import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Puzzle } from './think.ts';

export interface Thinkers {
  think(puzzle: Puzzle): Promise<string>;
  close(): Promise<void>;
}

/** Worker threads, started on demand. One core is left to the rooms. */
export function startThinkers(workerFile: URL): Thinkers {
  const pool = new Piscina<Puzzle, string>({
    filename: workerFile.href,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    // When cores are short, a move goes before the computer's thinking.
    niceIncrement: 10,
    idleTimeout: 60_000,
  });
  return { think: (puzzle) => pool.run(puzzle), close: () => pool.destroy() };
}
