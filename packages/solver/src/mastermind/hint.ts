import type { CodeRules, Row } from '@pegroom/core';
import { type Assessment, assess, firstRowAgainst, outlookOf } from './assess.ts';

export interface GuessHint {
  readonly guess: string;
  /** One sentence. */
  readonly reason: string;
}

function reasonFor({ position, best, proven }: Assessment, rows: readonly Row[]): string {
  const { count, isComplete } = position;
  const couldWin = firstRowAgainst(best, rows) === undefined;
  if (!isComplete) {
    return couldWin
      ? 'It could be the code, and too many others could to compare them all.'
      : 'It comes closest to fitting every row, of the codes found in time.';
  }
  if (count === 1) return 'It is the only code that fits every row.';
  const { worst } = outlookOf(position, best);
  const effect = `leaves at most ${worst} of the ${count} codes that fit`;
  if (couldWin) return `It could be the code, and if not, it ${effect}.`;
  return `It cannot be the code, but it ${effect}${proven ? ', fewer on average than any guess that could be' : ''}.`;
}

export function hintGuess(rules: CodeRules, rows: readonly Row[], budgetMs = 1000): GuessHint {
  const assessment = assess(rules, rows, budgetMs);
  return { guess: assessment.best, reason: reasonFor(assessment, rows) };
}
