import { type Board, type Jump, orThrow, playJump, sameJump } from '@pegroom/core';
import { Deadline } from '../deadline.ts';
import { type Finish, solveBoard } from './best-finish.ts';

export interface RunReview {
  /** The best finish from the start, and then from the position after each jump. */
  readonly finishes: readonly Finish[];
  /** The indexes of the jumps that are proved to have made the best finish worse. */
  readonly mistakes: readonly number[];
  /** The index of the first jump after which the start's best finish is proved out of reach. */
  readonly lostBy?: number;
}

function withBounds(best: number, lowerBound: number, line: readonly Jump[]): Finish {
  return { best, lowerBound, proven: best === lowerBound, line };
}

/** A line from a later position is a line from an earlier one, and a bound on an earlier one binds the later. */
function share(finishes: Finish[], jumps: readonly Jump[]): void {
  for (let index = jumps.length - 1; index >= 0; index--) {
    const [before, after] = [finishes[index]!, finishes[index + 1]!];
    if (after.best < before.best)
      finishes[index] = withBounds(after.best, before.lowerBound, [jumps[index]!, ...after.line]);
  }
  for (const [index, jump] of jumps.entries()) {
    const [before, after] = [finishes[index]!, finishes[index + 1]!];
    const wasFollowed = before.line[0] && sameJump(before.line[0], jump);
    const { best, line } = wasFollowed ? { best: before.best, line: before.line.slice(1) } : after;
    finishes[index + 1] = withBounds(best, Math.max(before.lowerBound, after.lowerBound), line);
  }
}

/**
 * Looks back over a game within `budgetMs` in all. `onProgress` is told the share that is done, and `known` is what an
 * earlier look found for the first positions.
 */
export function reviewRun(
  start: Board,
  jumps: readonly Jump[],
  budgetMs = 10_000,
  onProgress?: (share: number) => void,
  known: readonly Finish[] = [],
): RunReview {
  const deadline = new Deadline(budgetMs);
  const boards = [start];
  for (const [index, jump] of jumps.entries()) boards.push(orThrow(playJump(boards[index]!, jump)));
  const finishes = boards.map((board, index) => known[index] ?? solveBoard(board, 0));
  share(finishes, jumps);

  // A quick look at every position, and then the time that is left for the hard ones.
  for (const pass of [0, 1]) {
    const open = [...boards.keys()].filter((index) => !finishes[index]!.proven).reverse();
    for (const [done, index] of open.entries()) {
      const timeShare = (pass === 0 ? 0.4 : 1) / (open.length - done);
      finishes[index] = solveBoard(boards[index]!, deadline.remainingMs * timeShare, finishes[index]);
      share(finishes, jumps);
      onProgress?.((pass + (done + 1) / open.length) / 2);
    }
  }

  const isWorse = (index: number, than: Finish): boolean => finishes[index + 1]!.lowerBound > than.best;
  const indexes = [...jumps.keys()];
  return {
    finishes,
    mistakes: indexes.filter((index) => isWorse(index, finishes[index]!)),
    lostBy: indexes.find((index) => isWorse(index, finishes[0]!)),
  };
}
