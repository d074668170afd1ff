import type { CodeRules, Level, Row } from '@pegroom/core';
import { breakerGuess } from '@pegroom/solver';

/** All that the computer is told: what any breaker sees. */
export interface Puzzle {
  readonly rules: CodeRules;
  readonly rows: readonly Row[];
  readonly level: Level;
  readonly seed: number;
  /** A time of day, so that waiting for a free worker counts against the budget. */
  readonly deadline: number;
}

/** The worker's entry point. */
export default function think({ rules, rows, level, seed, deadline }: Puzzle): string {
  return breakerGuess(rules, rows, { level, seed, budgetMs: deadline - Date.now() });
}
