import { countBlack, countShared, type Digits } from './codes.ts';

/** The most candidates that could be left after `guess`. Gives up with `limit` as soon as that is reached. */
function worstCase(guess: Digits, candidates: readonly Digits[], limit: number, parts: Int32Array): number {
  parts.fill(0);
  let worst = 0;
  for (const candidate of candidates) {
    const part = countBlack(guess, candidate) * (guess.length + 1) + countShared(guess, candidate);
    const size = (parts[part] ?? 0) + 1;
    parts[part] = size;
    if (size >= limit) return limit;
    worst = Math.max(worst, size);
  }
  return worst;
}

/** Colours that no row has used are interchangeable, so only guesses that take them in order need a look. */
function takesFreshColorsInOrder(guess: Digits, freshColors: readonly number[]): boolean {
  let taken = 0;
  for (const color of guess) {
    const rank = freshColors.indexOf(color);
    if (rank > taken) return false;
    if (rank === taken) taken++;
  }
  return true;
}

interface Position {
  readonly codes: readonly Digits[];
  readonly candidates: readonly [Digits, ...Digits[]];
  readonly freshColors: readonly number[];
}

/** Knuth's minimax guess, or the best one seen by the deadline. */
export function knuthGuess(
  { codes, candidates, freshColors }: Position,
  deadline: number,
): { guess: Digits; proven: boolean } {
  let [best] = candidates;
  let bestWorst = candidates.length + 1;
  const parts = new Int32Array((best.length + 1) ** 2);
  // Only a strictly better guess wins, so ties go to a candidate, then to the first in colour order.
  for (const guess of [...candidates, ...codes]) {
    if (bestWorst === 1) break;
    if (!takesFreshColorsInOrder(guess, freshColors)) continue;
    if (performance.now() > deadline) return { guess: best, proven: false };
    const worst = worstCase(guess, candidates, bestWorst, parts);
    if (worst < bestWorst) [best, bestWorst] = [guess, worst];
  }
  return { guess: best, proven: true };
}
