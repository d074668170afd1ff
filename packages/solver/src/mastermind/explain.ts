import { feedback, type Row } from '@pegroom/core';
import type { GuessReview, Merit } from './review.ts';

/** A guess's review, a sentence to each point. */
export interface GuessVerdict {
  readonly narrowing: string;
  readonly skill: string;
  readonly luck?: string;
  readonly clash?: string;
}

/** Nearer to even than this, an outcome is no more than the usual spread. */
const NOTABLE_LUCK = 0.35;

const figure = (count: number): string => count.toLocaleString('en', { maximumFractionDigits: count < 100 ? 1 : 0 });
const codes = (count: number): string => `${figure(count)} ${figure(count) === '1' ? 'code' : 'codes'}`;
const pegs = (black: number, white: number): string => `${black} black and ${white} white`;

function narrowingOf({ before, after }: GuessReview, hasWon: boolean): string {
  const from = before === undefined ? 'Too many codes to count' : codes(before);
  if (hasWon) return before === 1 ? 'Only this code still fitted.' : `${from} still fitted, and this was the one.`;
  if (after === undefined) return `${from} fitted before it, and too many to count after it.`;
  return `${from} fitted before it, and ${figure(after)} after it.`;
}

function skillOf({ best, proven, merit, before }: GuessReview, guess: string): string {
  if (!merit) return `${best} was the best guess found, but the codes were too many to judge by.`;
  if (best === guess) return proven ? 'No guess was better.' : 'No better guess was found.';
  if (before === 1) return `The code had to be ${best}.`;
  const title = proven ? 'The best guess' : 'The best guess found';
  return `${title}, ${best}, leaves ${codes(merit.bestAverage)} on average. This one leaves ${figure(merit.average)}.`;
}

function luckOf({ luck }: Merit): string | undefined {
  if (Math.abs(luck) < NOTABLE_LUCK) return undefined;
  return luck > 0 ? 'Lucky: it did better than it usually would.' : 'Unlucky: it did worse than it usually would.';
}

function clashOf(guess: string, row: Row, index: number): string {
  const { black, white } = feedback(guess, row.guess);
  const contrast = `would have earned ${pegs(black, white)}, not ${pegs(row.black, row.white)}`;
  return `It could not have been the code: then guess ${index + 1} ${contrast}.`;
}

export function explainGuess(review: GuessReview, { guess, black }: Row, rows: readonly Row[]): GuessVerdict {
  const { merit, ruledOutBy } = review;
  return {
    narrowing: narrowingOf(review, black === guess.length),
    skill: skillOf(review, guess),
    luck: merit && luckOf(merit),
    clash: ruledOutBy === undefined ? undefined : clashOf(guess, rows[ruledOutBy]!, ruledOutBy),
  };
}
