import { counted } from '@pegroom/core';
import type { Finish } from './best-finish.ts';
import type { RunReview } from './review.ts';

/** "2 marbles", or where the search did not finish, "1 to 3 marbles". */
export function describeFinish({ best, lowerBound, proven }: Finish): string {
  return proven ? counted(best, 'marble') : `${lowerBound} to ${best} marbles`;
}

/** A score against the best that its start allows, which is not always 1. */
export function judgeRun(score: number, fromStart: Finish): string {
  if (score <= fromStart.lowerBound) return 'That is the best possible from this start.';
  if (fromStart.proven) return `The best possible from this start is ${counted(fromStart.best, 'marble')}.`;
  return score <= fromStart.best
    ? 'The computer found nothing better from this start.'
    : `The computer found a way to ${counted(fromStart.best, 'marble')} from this start.`;
}

/** The whole game in a sentence. */
export function explainRun({ finishes, lostBy }: RunReview): string {
  const [first, last] = [finishes[0]!, finishes[finishes.length - 1]!];
  if (lostBy === undefined) {
    return last.best <= first.best
      ? 'No jump is known to have cost a marble.'
      : 'No one jump is proved to have lost it.';
  }
  // Where the position before is unsettled, the game may have been lost even sooner.
  const isExact = finishes[lostBy]!.best <= first.best;
  const goal = `ending on ${counted(first.best, 'marble')}`;
  return isExact
    ? `Jump ${lostBy + 1} made ${goal} impossible.`
    : `By jump ${lostBy + 1} at the latest, ${goal} was impossible.`;
}

/** What the jump at `index` did to the best finish. */
export function explainJump({ finishes, mistakes }: RunReview, index: number): string {
  const [before, after] = [finishes[index]!, finishes[index + 1]!];
  if (mistakes.includes(index))
    return `The best finish went from ${describeFinish(before)} to ${describeFinish(after)}.`;
  return after.proven && before.proven
    ? `The best finish is still ${describeFinish(after)}.`
    : `The best finish is ${describeFinish(after)}, as far as the search got.`;
}
