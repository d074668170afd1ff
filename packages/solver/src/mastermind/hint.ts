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
      ? 'This guess fits every row, though too many codes are left to find the very best.'
      : 'This guess comes closest to fitting every row, of the codes found in time.';
  }
  if (count === 1) return 'This is the only code that fits every row.';
  const { worst } = outlookOf(position, best);
  const effect = `leaves at most ${worst} of the ${count} codes that fit`;
  if (couldWin) return `This guess could be the code, and if not, it ${effect}.`;
  return `This guess cannot be the code, but it ${effect}${proven ? ', fewer on average than any guess that could be' : ''}.`;
}

export function hintGuess(rules: CodeRules, rows: readonly Row[], budgetMs = 1000): GuessHint {
  const assessment = assess(rules, rows, budgetMs);
  return { guess: assessment.best, reason: reasonFor(assessment, rows) };
}
