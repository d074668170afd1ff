import type { Codemaker, Random } from '../../game.ts';
import { accept, orThrow, type Result } from '../../result.ts';
import { refuse } from './refusals.ts';
import { firstRowAgainst, knownRows, type Round } from './round.ts';
import { type Clue, type CodeRules, countCodes, MOST_DEVIOUS_CODES, type Rules, randomCode } from './rules.ts';
import { type Digits, outcomeOf, toConstraint, toDigits, toLetters, type Visitor } from './search/constraint.ts';
import { countedSteps, visitFittingCodes } from './search/fitting-codes.ts';

// The computer as the maker of codes. It runs on the server's main thread, so each search is bounded by counted steps.

/** Some tens of milliseconds. */
const MOST_STEPS = 4_000_000;
const BLIND_DRAWS = 50;

function search(rules: CodeRules, rows: readonly Clue[], steps: number, visit: Visitor, random?: Random): boolean {
  const constraints = rows.map((row) => toConstraint(rules, row));
  const fraction = random && (() => random(2 ** 30) / 2 ** 30);
  return visitFittingCodes(rules, constraints, countedSteps(steps), visit, fraction);
}

/** The same code every time, so a draw can fall back on what the check found. */
function firstFittingCode(rules: Rules): Result<string> {
  let code = '';
  const isExhausted = search(rules, rules.clues ?? [], MOST_STEPS, (digits) => {
    code = toLetters(rules, digits);
    return false;
  });
  return code ? accept(code) : refuse('bad_request', isExhausted ? 'no_code_fits' : 'clues_too_hard');
}

/** Checks that the computer can make codes under rules that `makeRules` has accepted. */
export function checkPlayable<Checked extends Rules>(rules: Checked, codemaker: Codemaker = 'fair'): Result<Checked> {
  const codes = countCodes(rules);
  if (codemaker === 'devious' && codes > MOST_DEVIOUS_CODES)
    return refuse('bad_request', 'too_large_for_devious', { max: MOST_DEVIOUS_CODES, given: codes });
  const code = rules.clues && firstFittingCode(rules);
  return code && !code.ok ? code : accept(rules);
}

/** A code that fits the clues. Each is equally likely, unless they are both rare and too many to list. */
export function drawCode(rules: Rules, random: Random): string {
  const { clues = [] } = rules;
  for (let draw = 0; draw < BLIND_DRAWS; draw++) {
    const code = randomCode(rules, random);
    if (firstRowAgainst(code, clues) === undefined) return code;
  }
  let chosen: Digits | undefined;
  let seen = 0;
  const sample: Visitor = (code) => {
    if (random(++seen) === 0) chosen = code.slice();
    return true;
  };
  search(rules, clues, MOST_STEPS / 4, sample, random);
  return chosen ? toLetters(rules, chosen) : orThrow(firstFittingCode(rules));
}

/**
 * The devious maker's answer to a guess, as a code that fits every row and earns the feedback that leaves the most
 * codes. Ties go to fewer black pegs and then to fewer white ones, so a guess wins only if no other code fits.
 */
export function deviousCode(round: Round, guess: string, random: Random): string {
  const { rules } = round;
  const digits = toDigits(rules, guess);
  const parts = new Map<number, { size: number; code: Digits }>();
  // The limit on the number of codes bounds this search.
  search(rules, knownRows(rules, round.rows), Number.POSITIVE_INFINITY, (code) => {
    const outcome = outcomeOf(code, digits);
    const part = parts.get(outcome);
    if (!part) parts.set(outcome, { size: 1, code: code.slice() });
    else if (random(++part.size) === 0) part.code.set(code);
    return true;
  });
  const [largest] = [...parts].sort(([first, a], [second, b]) => b.size - a.size || first - second);
  if (!largest) throw new RangeError('No code fits the rows.');
  return toLetters(rules, largest[1].code);
}
