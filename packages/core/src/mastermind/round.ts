import { msg } from '@lit/localize';
import { accept, type Result, refuse } from '../result.ts';
import { type BadCode, parseCode } from './code.ts';
import { type Feedback, feedback } from './feedback.ts';
import type { Rules } from './rules.ts';

export interface Row extends Feedback {
  readonly guess: string;
}

export interface Round {
  readonly rules: Rules;
  /** Missing until the maker has set it. */
  readonly secret?: string;
  readonly rows: readonly Row[];
  /** Ended early, with the code unbroken. */
  readonly isGivenUp?: boolean;
}

/** Seen from the breaker's side: `won` means that the code was broken. */
export type RoundStatus = 'setting' | 'playing' | 'won' | 'lost';

export function newRound(rules: Rules): Round {
  return { rules, rows: [] };
}

export function statusOf({ rules, secret, rows, isGivenUp }: Round): RoundStatus {
  if (isGivenUp) return 'lost';
  if (secret === undefined) return 'setting';
  if (rows[rows.length - 1]?.black === rules.pegs) return 'won';
  return rows.length < rules.guesses ? 'playing' : 'lost';
}

export function hasEnded(round: Round): boolean {
  const status = statusOf(round);
  return status === 'won' || status === 'lost';
}

export function setSecret(round: Round, text: string): Result<Round, BadCode | 'already_set'> {
  if (statusOf(round) !== 'setting') return refuse('already_set', msg('The code is already set for this round.'));
  const code = parseCode(round.rules, text);
  return code.ok ? accept({ ...round, secret: code.value }) : code;
}

export function playGuess(round: Round, text: string): Result<Round, BadCode | 'not_set' | 'round_over'> {
  if (round.secret === undefined) return refuse('not_set', msg('Wait until the code is set.'));
  if (hasEnded(round)) return refuse('round_over', msg('This round has ended.'));
  const code = parseCode(round.rules, text);
  if (!code.ok) return code;
  return accept({ ...round, rows: [...round.rows, { guess: code.value, ...feedback(round.secret, code.value) }] });
}

/** One point per guess used, and one more if the code held. */
export function makerPoints(round: Round): number {
  return round.rows.length + (statusOf(round) === 'lost' ? 1 : 0);
}
