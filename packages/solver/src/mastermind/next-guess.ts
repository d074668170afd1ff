import type { CodeRules, Row } from '@pegroom/core';
import { Deadline } from '../deadline.ts';
import { seededRandom } from '../random.ts';
import { checkStrategy, choose, type Strategy } from './choose.ts';
import { toLetters } from './codes.ts';
import { checkRules, readClues, survey } from './position.ts';

export interface GuessOptions {
  /** Knuth's by default. */
  readonly strategy?: Strategy;
  /** 1000 by default. */
  readonly budgetMs?: number;
}

export interface NextGuess {
  readonly guess: string;
  /** How many codes fit the rows. Left out where there are too many to count. */
  readonly remaining?: number;
  /** Whether the search finished, so that the guess is the strategy's exact choice. */
  readonly proven: boolean;
}

/** The strategy's guess, or the best found within the budget. Rows that no code fits throw a `RangeError`. */
export function nextGuess(
  request: CodeRules,
  rows: readonly Row[],
  { strategy = 'knuth', budgetMs = 1000 }: GuessOptions = {},
): NextGuess {
  const deadline = new Deadline(budgetMs);
  const rules = checkRules(request);
  const position = survey(rules, readClues(rules, rows), deadline, seededRandom(rows.length + 1));
  const { guess, proven } = choose(position, checkStrategy(strategy), deadline);
  return { guess: toLetters(rules, guess), ...(position.isComplete && { remaining: position.count }), proven };
}
