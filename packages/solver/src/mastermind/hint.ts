import type { CodeRules, Row } from '@pegroom/core';
import { assess, firstRowAgainst, outlookOf } from './assess.ts';

/** Facts and no words, so that each device can explain them in its own language. */
export interface GuessHint {
  readonly guess: string;
  /** Whether it fits every row. */
  readonly couldWin: boolean;
  /** Whether no guess leaves fewer codes on average. */
  readonly proven: boolean;
  /** The codes that fit, and the most that the guess can leave. Left out where they are too many to count. */
  readonly fitting?: number;
  readonly worst?: number;
}

export function hintGuess(rules: CodeRules, rows: readonly Row[], budgetMs = 1000): GuessHint {
  const { position, best, proven } = assess(rules, rows, budgetMs);
  const hint = { guess: best, couldWin: firstRowAgainst(best, rows) === undefined, proven };
  return position.isComplete ? { ...hint, fitting: position.count, worst: outlookOf(position, best).worst } : hint;
}
