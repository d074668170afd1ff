import type { Random } from '../../game.ts';
import { isWholeIn, normalize } from '../../input.ts';
import { accept, type Result } from '../../result.ts';
import { ALL_COLORS, isDigit } from './colors.ts';
import { refuse } from './refusals.ts';

/** What makes a code valid. */
export interface CodeRules {
  readonly pegs: number;
  /** One capital or one digit per colour. Their order is the colour order that breaks ties. */
  readonly colors: string;
  readonly repeats: boolean;
}

/** A row that is given. */
export interface Clue {
  readonly guess: string;
  readonly black: number;
  /** Missing if it was not told. */
  readonly white?: number;
}

/** All that is known about the code before the first guess. */
export interface ClueRules extends CodeRules {
  /** The secret fits them all, and they cost no guesses. */
  readonly clues?: Clue[];
}

export interface Rules extends ClueRules {
  readonly guesses: number;
}

export const CLASSIC_RULES: Rules = { pegs: 4, colors: 'BGOPRY', guesses: 12, repeats: true };

export const RULE_LIMITS = {
  pegs: { min: 2, max: 10 },
  colors: { min: 2, max: ALL_COLORS.length },
  guesses: { min: 1, max: 50 },
} as const;

const MOST_CLUES = 30;

/** The devious maker lists every code that fits at each guess, so its games may have no more than this many. */
export const MOST_DEVIOUS_CODES = 50_000;

/** How well the computer breaks codes, weakest first. */
export const LEVELS = ['casual', 'steady', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

/** The capitals in text as people type it: any letter case, full-width too, with spaces or commas between. */
export function readLetters(text: string): string[] {
  const bare = normalize(text).replace(/[\s,;]/g, '');
  // Only a to z: "ß".toUpperCase() would turn one wrong letter into two right ones.
  return [...bare.replace(/[a-z]/g, (letter) => letter.toUpperCase())];
}

function firstRepeat(letters: readonly string[]): string | undefined {
  return letters.find((letter, index) => letters.indexOf(letter) < index);
}

/** Whether any code fits the clues takes a search, which `checkPlayable` makes. */
function withClues(rules: Rules, given: readonly Clue[]): Result<Rules> {
  if (given.length > MOST_CLUES)
    return refuse('bad_request', 'too_many_clues', { max: MOST_CLUES, given: given.length });
  const clues: Clue[] = [];
  for (const clue of given) {
    const checked = checkClue(rules, clue);
    if (!checked.ok) return refuse('bad_request', 'bad_clue', { clue: clues.length + 1, cause: checked.error });
    clues.push(checked.value);
  }
  return accept(clues.length > 0 ? { ...rules, clues } : rules);
}

export function checkClue(rules: CodeRules, { guess, black, white }: Clue): Result<Clue> {
  const { pegs } = rules;
  const code = parseCode(rules, guess);
  if (!code.ok) return code;
  return isWholeIn(black, { min: 0, max: pegs }) && isWholeIn(white ?? 0, { min: 0, max: pegs - black })
    ? accept({ guess: code.value, black, ...(white !== undefined && { white }) })
    : refuse('bad_request', 'impossible_feedback', { pegs, black, white: white ?? 0 });
}

/** Fills in the classic rules for whatever is left out, and checks the whole. */
export function makeRules(
  {
    pegs = CLASSIC_RULES.pegs,
    colors = CLASSIC_RULES.colors,
    guesses = CLASSIC_RULES.guesses,
    repeats = CLASSIC_RULES.repeats,
    clues = [],
  }: Partial<Rules> = {},
  mostPegs: number = RULE_LIMITS.pegs.max,
): Result<Rules> {
  const letters = readLetters(colors);
  const unknown = letters.find((letter) => !ALL_COLORS.includes(letter) && !isDigit(letter));
  if (unknown) return refuse('bad_request', 'not_a_color', { letter: unknown });
  if (letters.some(isDigit) && !letters.every(isDigit)) return refuse('bad_request', 'mixed_colors');
  const twice = firstRepeat(letters);
  if (twice) return refuse('bad_request', 'color_listed_twice', { letter: twice });

  for (const [reason, range, given] of [
    ['bad_peg_count', { ...RULE_LIMITS.pegs, max: mostPegs }, pegs],
    ['bad_color_count', RULE_LIMITS.colors, letters.length],
    ['bad_guess_count', RULE_LIMITS.guesses, guesses],
  ] as const) {
    if (!isWholeIn(given, range)) return refuse('bad_request', reason, { ...range, given });
  }
  if (!repeats && letters.length < pegs)
    return refuse('bad_request', 'too_few_colors', { pegs, given: letters.length });
  return withClues({ pegs, colors: letters.join(''), guesses, repeats }, clues);
}

export function parseCode({ pegs, colors, repeats }: CodeRules, text: string): Result<string> {
  const letters = readLetters(text);
  const unknown = letters.find((letter) => !colors.includes(letter));
  if (unknown) return refuse('illegal_move', 'unknown_color', { letter: unknown, colors });
  if (letters.length !== pegs) return refuse('illegal_move', 'wrong_length', { pegs, given: letters.length });
  const twice = repeats ? undefined : firstRepeat(letters);
  return twice ? refuse('illegal_move', 'repeated_color', { letter: twice }) : accept(letters.join(''));
}

/** Every valid code is equally likely. */
export function randomCode(rules: CodeRules, random: Random): string {
  let code = '';
  let colors = rules.colors;
  while (code.length < rules.pegs) {
    const color = colors.charAt(random(colors.length));
    code += color;
    if (!rules.repeats) colors = colors.replace(color, '');
  }
  return code;
}

export function countCodes({ pegs, colors, repeats }: CodeRules): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= repeats ? colors.length : colors.length - peg;
  return count;
}
