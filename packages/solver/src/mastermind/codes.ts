import type { CodeRules, Row } from '@pegroom/core';

/** A code as one colour index per peg. */
export type Digits = Uint8Array;

export interface Clue {
  readonly guess: Digits;
  readonly black: number;
  /** Black and white together. */
  readonly shared: number;
}

export function toClue({ colors }: CodeRules, { guess, black, white }: Row): Clue {
  return { guess: Uint8Array.from(guess, (color) => colors.indexOf(color)), black, shared: black + white };
}

export function toLetters({ colors }: CodeRules, code: Digits): string {
  return Array.from(code, (index) => colors.charAt(index)).join('');
}

/** Every valid code, in colour order. */
export function listCodes({ pegs, colors, repeats }: CodeRules): Digits[] {
  const codes: Digits[] = [];
  const prefix: number[] = [];
  const extend = (): void => {
    if (prefix.length === pegs) return void codes.push(Uint8Array.from(prefix));
    for (let color = 0; color < colors.length; color++) {
      if (!repeats && prefix.includes(color)) continue;
      prefix.push(color);
      extend();
      prefix.pop();
    }
  };
  extend();
  return codes;
}

export function countBlack(a: Digits, b: Digits): number {
  let black = 0;
  for (let peg = 0; peg < a.length; peg++) if (a[peg] === b[peg]) black++;
  return black;
}

export function countShared(a: Digits, b: Digits): number {
  let shared = 0;
  let taken = 0;
  for (const color of a) {
    for (let peg = 0; peg < b.length; peg++) {
      if (b[peg] !== color || taken & (1 << peg)) continue;
      taken |= 1 << peg;
      shared++;
      break;
    }
  }
  return shared;
}

/** By how many feedback pegs `code` misses the clue, were it the secret. 0 means that it fits. */
export function misfit(code: Digits, { guess, black, shared }: Clue): number {
  return Math.abs(countBlack(code, guess) - black) + Math.abs(countShared(code, guess) - shared);
}
