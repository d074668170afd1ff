import type { CodeRules, Row } from '@pegroom/core';
import { Deadline } from '../deadline.ts';
import { seededRandom } from '../random.ts';
import { toDigits, toLetters, winningOutcome } from './codes.ts';
import { bestSplit } from './one-step.ts';
import { type Position, readClues, survey } from './position.ts';
import { Scorer } from './scorer.ts';

/** How many codes a guess may leave. A win leaves none. */
export interface Outlook {
  readonly average: number;
  readonly worst: number;
  /** The size of each group of codes that would give the same feedback, but for the win. */
  readonly parts: readonly number[];
}

export interface Assessment {
  readonly position: Position;
  /** The guess that leaves the fewest codes on average, which is the easiest "best" to explain. */
  readonly best: string;
  readonly proven: boolean;
}

export function assess(rules: CodeRules, rows: readonly Row[], budgetMs: number): Assessment {
  const deadline = new Deadline(budgetMs);
  const position = survey(rules, readClues(rules, rows), deadline, seededRandom(rows.length + 1));
  const { guess, proven } = bestSplit(position, 'expected-size', deadline);
  return { position, best: toLetters(rules, guess), proven };
}

export function outlookOf({ rules, candidates, count }: Position, guess: string): Outlook {
  const sizes = new Int32Array(winningOutcome(rules) + 1);
  for (const outcome of new Scorer(rules, candidates).score(toDigits(rules, guess))) sizes[outcome]!++;
  const parts = [...sizes.subarray(0, -1)].filter(Boolean);
  return { average: parts.reduce((sum, size) => sum + size * size, 0) / count, worst: Math.max(0, ...parts), parts };
}
