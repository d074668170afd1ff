import type { Range } from '../../../input.ts';
import type { Clue, CodeRules } from '../rules.ts';

// Codes and rows in the form that the searches work on.

/** A code as one colour index per peg. */
export type Digits = Uint8Array;

/** For each peg, one bit for each colour that it may have. */
export type ColorMasks = Int32Array;

export interface SearchRules extends CodeRules {
  /** Any colour anywhere, unless this says otherwise. */
  readonly allowed?: ColorMasks;
}

/** What one row says about the code. */
export interface Constraint {
  readonly guess: Digits;
  readonly black: number;
  /** Black and white together. Missing if the white pegs were not told. */
  readonly shared?: number;
}

/** Returns whether to go on. The code's array is reused, so copy it to keep it. */
export type Visitor = (code: Digits) => boolean;

export interface Budget {
  /** Counts some steps, and tells whether to stop. */
  spend(steps: number): boolean;
}

export function toDigits({ colors }: CodeRules, code: string): Digits {
  return Uint8Array.from(code, (color) => colors.indexOf(color));
}

export function toLetters({ colors }: CodeRules, code: Digits): string {
  return Array.from(code, (index) => colors.charAt(index)).join('');
}

export function toConstraint(rules: CodeRules, { guess, black, white }: Clue): Constraint {
  return { guess: toDigits(rules, guess), black, shared: white === undefined ? undefined : black + white };
}

export function countBlack(a: Digits, b: Digits): number {
  let black = 0;
  for (let peg = 0; peg < a.length; peg++) if (a[peg] === b[peg]) black++;
  return black;
}

export function countShared(a: Digits, b: Digits): number {
  let shared = 0;
  let taken = 0;
  for (let index = 0; index < a.length; index++) {
    for (let peg = 0; peg < b.length; peg++) {
      if (b[peg] !== a[index] || taken & (1 << peg)) continue;
      taken |= 1 << peg;
      shared++;
      break;
    }
  }
  return shared;
}

/** Feedback as one small number. More black pegs make a larger one, and after them more white pegs. */
export function outcomeOf(secret: Digits, guess: Digits): number {
  return countBlack(secret, guess) * (guess.length + 1) + countShared(secret, guess);
}

export function allowedColors({ pegs, colors, allowed }: SearchRules): ColorMasks {
  return allowed ?? new Int32Array(pegs).fill(2 ** colors.length - 1);
}

/** How many pegs may have a colour, and how many surely have it. */
export function colorRange({ pegs, repeats }: CodeRules, masks: ColorMasks, color: number): Range {
  let [min, max] = [0, 0];
  for (let peg = 0; peg < pegs; peg++) {
    if (masks[peg] === 1 << color) min++;
    max += (masks[peg]! >> color) & 1;
  }
  return { min, max: repeats ? max : Math.min(max, 1) };
}

/** Bounds on the black and white pegs together that a guess earns. They are exact once every peg has one colour left. */
export function sharedRange(rules: CodeRules, masks: ColorMasks, guess: Digits): Range {
  let [min, max, seen, wanted] = [0, 0, 0, 0];
  for (const color of guess) {
    if (seen & (1 << color)) continue;
    seen |= 1 << color;
    const [range, times] = [colorRange(rules, masks, color), timesIn(guess, color)];
    min += Math.min(range.min, times);
    max += Math.min(range.max, times);
    if (range.min < times) wanted |= 1 << color;
  }
  let helpful = 0;
  for (let peg = 0; peg < rules.pegs; peg++) if (masks[peg]! & wanted && countBits(masks[peg]!) > 1) helpful++;
  return { min, max: Math.min(max, min + helpful) };
}

export function timesIn(code: Digits, color: number): number {
  let times = 0;
  for (let peg = 0; peg < code.length; peg++) if (code[peg] === color) times++;
  return times;
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest bit that is set. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
