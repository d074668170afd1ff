import { type CodeRules, countCodes, type Row } from '@pegroom/core';
import { mostConsistentCode } from './anneal.ts';
import { listCodes, misfit, toClue, toLetters } from './codes.ts';
import { knuthGuess } from './knuth.ts';

/** Listing this many takes a few tens of milliseconds. */
const MOST_CODES_TO_LIST = 50_000;

export interface GuessOptions {
  readonly budgetMs?: number;
}

export interface NextGuess {
  readonly guess: string;
  /** How many codes fit the rows. Left out where there are too many to count. */
  readonly remaining?: number;
  /** Whether the search finished, so that the guess is the strategy's exact choice. */
  readonly proven: boolean;
}

/** Knuth's guess where the codes can be listed, otherwise the most consistent guess found within the budget. */
export function nextGuess(rules: CodeRules, rows: readonly Row[], { budgetMs = 1000 }: GuessOptions = {}): NextGuess {
  const deadline = performance.now() + budgetMs;
  const clues = rows.map((row) => toClue(rules, row));
  if (countCodes(rules) > MOST_CODES_TO_LIST) {
    return { guess: toLetters(rules, mostConsistentCode(rules, clues, deadline)), proven: false };
  }

  const codes = listCodes(rules);
  let fitting = codes;
  for (const [index, clue] of clues.entries()) {
    fitting = fitting.filter((code) => misfit(code, clue) === 0);
    if (fitting.length === 0) throw new RangeError(`No code fits row ${index + 1} together with the rows before it.`);
  }
  const [first, ...others] = fitting;
  if (!first) throw new RangeError('These rules allow no code.');
  const freshColors = [...rules.colors]
    .map((_, color) => color)
    .filter((color) => clues.every(({ guess }) => !guess.includes(color)));
  const { guess, proven } = knuthGuess({ codes, candidates: [first, ...others], freshColors }, deadline);
  return { guess: toLetters(rules, guess), remaining: fitting.length, proven };
}
