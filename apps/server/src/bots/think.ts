import type { CodeRules, Row } from '@pegroom/core';
import { nextGuess } from '@pegroom/solver';

/** All that the computer is told: what any breaker sees. */
export interface Puzzle {
  readonly rules: CodeRules;
  readonly rows: readonly Row[];
  /** A time of day, so that waiting for a free worker counts against the budget. */
  readonly deadline: number;
}

/** The worker's entry point. */
export default function think({ rules, rows, deadline }: Puzzle): string {
  return nextGuess(rules, rows, { budgetMs: deadline - Date.now() }).guess;
}
