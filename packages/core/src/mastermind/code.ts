import { msg, str } from '@lit/localize';
import { accept, type Result, refuse } from '../result.ts';
import { quoted } from '../words.ts';
import { firstRepeat, readLetters } from './letters.ts';
import type { CodeRules } from './rules.ts';

/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export type BadCode = 'unknown_color' | 'wrong_length' | 'repeated_color';

export function parseCode(rules: CodeRules, text: string): Result<string, BadCode> {
  const letters = readLetters(text);
  const stranger = letters.find((letter) => !rules.colors.includes(letter));
  if (stranger) {
    return refuse(
      'unknown_color',
      msg(str`${quoted(stranger)} is not a colour here. Use ${[...rules.colors].join(', ')}.`),
    );
  }
  if (letters.length !== rules.pegs) {
    return refuse('wrong_length', msg(str`A code has ${rules.pegs} pegs, not ${letters.length}.`));
  }
  const twice = rules.repeats ? undefined : firstRepeat(letters);
  if (twice) return refuse('repeated_color', msg(str`Colours may not repeat in this game, and ${twice} does.`));
  return accept(letters.join(''));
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
