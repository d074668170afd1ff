import { msg, str } from '@lit/localize';
import { isWholeIn } from '../range.ts';
import { accept, type Result, refuse } from '../result.ts';
import { quoted } from '../words.ts';
import { ALL_COLORS } from './colors.ts';
import { firstRepeat, readLetters } from './letters.ts';

/** What makes a code valid. */
export interface CodeRules {
  readonly pegs: number;
  /** One capital per colour. Their order is the colour order that breaks ties. */
  readonly colors: string;
  readonly repeats: boolean;
}

export interface Rules extends CodeRules {
  readonly guesses: number;
}

export const CLASSIC_RULES: Rules = { pegs: 4, colors: 'BGOPRY', guesses: 12, repeats: true };

export const RULE_LIMITS = {
  pegs: { min: 2, max: 10 },
  colors: { min: 2, max: ALL_COLORS.length },
  guesses: { min: 1, max: 50 },
} as const;

/** Fills in the classic rules for whatever is left out, and checks the whole. */
export function makeRules({
  pegs = CLASSIC_RULES.pegs,
  colors = CLASSIC_RULES.colors,
  guesses = CLASSIC_RULES.guesses,
  repeats = CLASSIC_RULES.repeats,
}: Partial<Rules> = {}): Result<Rules, 'bad_rules'> {
  const letters = readLetters(colors);
  const stranger = letters.find((letter) => !ALL_COLORS.includes(letter));
  if (stranger)
    return refuse('bad_rules', msg(str`Colours are letters from A to Z, and ${quoted(stranger)} is not one.`));
  const twice = firstRepeat(letters);
  if (twice) return refuse('bad_rules', msg(str`The colour ${twice} is listed twice.`));

  const { pegs: pegRange, colors: colorRange, guesses: guessRange } = RULE_LIMITS;
  if (!isWholeIn(pegs, pegRange))
    return refuse('bad_rules', msg(str`Choose ${pegRange.min} to ${pegRange.max} pegs, not ${pegs}.`));
  if (!isWholeIn(letters.length, colorRange))
    return refuse('bad_rules', msg(str`Choose ${colorRange.min} to ${colorRange.max} colours, not ${letters.length}.`));
  if (!isWholeIn(guesses, guessRange))
    return refuse('bad_rules', msg(str`Choose ${guessRange.min} to ${guessRange.max} guesses, not ${guesses}.`));
  if (!repeats && letters.length < pegs) {
    return refuse(
      'bad_rules',
      msg(str`Without repeats, ${pegs} pegs need at least ${pegs} colours, not ${letters.length}.`),
    );
  }
  return accept({ pegs, colors: letters.join(''), guesses, repeats });
}
