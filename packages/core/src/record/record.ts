import { msg, str } from '@lit/localize';
import { parseCode } from '../mastermind/code.ts';
import { feedback } from '../mastermind/feedback.ts';
import type { Row } from '../mastermind/round.ts';
import { makeRules, type Rules } from '../mastermind/rules.ts';
import { accept, type Result, refuse } from '../result.ts';
import { type Board, makeStart, type Start, startBoard } from '../solitaire/board.ts';
import { type Jump, playJump } from '../solitaire/jump.ts';

export interface MastermindRecord {
  readonly kind: 'mastermind';
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** Missing while the round goes on. */
  readonly secret?: string;
  readonly player?: string;
  readonly maker?: string;
}

export interface SolitaireRecord {
  readonly kind: 'solitaire';
  readonly start: Start;
  readonly jumps: readonly Jump[];
  readonly player?: string;
}

/** One game, whole: all that a replay, a review or an export needs. */
export type GameRecord = MastermindRecord | SolitaireRecord;

type Checked = Result<GameRecord, 'bad_record'>;

export function countMoves(record: GameRecord): number {
  return record.kind === 'mastermind' ? record.rows.length : record.jumps.length;
}

/** The game as it stood after some of its moves. */
export function firstMoves<Game extends GameRecord>(record: Game, count: number): Game {
  return record.kind === 'mastermind'
    ? { ...record, rows: record.rows.slice(0, count) }
    : { ...record, jumps: record.jumps.slice(0, count) };
}

function checkMastermind(record: MastermindRecord): Checked {
  const rules = makeRules(record.rules);
  if (!rules.ok) return refuse('bad_record', rules.error.message);
  const secret = parseCode(rules.value, record.secret ?? '');
  if (!secret.ok) return refuse('bad_record', msg(str`Cannot read the code. ${secret.error.message}`));
  const rows: Row[] = [];
  for (const { guess: text, black, white } of record.rows) {
    const wrong = (reason: string): Checked =>
      refuse('bad_record', msg(str`Row ${rows.length + 1} is wrong. ${reason}`));
    if (rows.length === rules.value.guesses || rows[rows.length - 1]?.guess === secret.value)
      return wrong(msg('The round had ended before it.'));
    const guess = parseCode(rules.value, text);
    if (!guess.ok) return wrong(guess.error.message);
    const earned = feedback(secret.value, guess.value);
    if (earned.black !== black || earned.white !== white)
      return wrong(msg(str`${guess.value} earns ${earned.black} black and ${earned.white} white against the code.`));
    rows.push({ guess: guess.value, black, white });
  }
  return accept({ ...record, rules: rules.value, secret: secret.value, rows });
}

function checkSolitaire(record: SolitaireRecord): Checked {
  const start = makeStart(record.start);
  if (!start.ok) return refuse('bad_record', start.error.message);
  let board: Board = startBoard(start.value);
  for (const [index, jump] of record.jumps.entries()) {
    const next = playJump(board, jump);
    if (!next.ok) return refuse('bad_record', msg(str`Jump ${index + 1} is wrong. ${next.error.message}`));
    board = next.value;
  }
  return accept({ ...record, start: start.value });
}

/** Plays a saved game through, and names the first thing in it that breaks the rules. */
export function checkRecord(record: GameRecord): Checked {
  return record.kind === 'mastermind' ? checkMastermind(record) : checkSolitaire(record);
}
