import { ALL_COLORS, feedback, parseCode } from '@pegroom/core';
import { expect, test } from 'vitest';
import { listCodes, toLetters } from './codes.ts';
import { nextGuess } from './next-guess.ts';

const classic = { pegs: 4, colors: 'BGOPRY', repeats: true };
const unhurried = { budgetMs: Number.POSITIVE_INFINITY };

/** How many guesses each of `secrets` takes. */
function depths(rules, secrets, rows = []) {
  const { guess, remaining, proven } = nextGuess(rules, rows, unhurried);
  expect({ remaining, proven }).toEqual({ remaining: secrets.length, proven: true });
  const parts = new Map();
  for (const secret of secrets) {
    const key = JSON.stringify(feedback(secret, guess));
    parts.set(key, [...(parts.get(key) ?? []), secret]);
  }
  return [...parts].flatMap(([key, part]) =>
    part[0] === guess ? [rows.length + 1] : depths(rules, part, [...rows, { guess, ...JSON.parse(key) }]),
  );
}

test.each([
  [3, 'BGOPRY', 874, 5],
  [4, 'BGOP', 919, 4],
  [4, 'BGOPRY', 5801, 5],
])("Knuth's strategy on %i pegs of %s takes the published %i guesses", (pegs, colors, total, worst) => {
  const rules = { pegs, colors, repeats: true };
  const all = depths(
    rules,
    listCodes(rules).map((code) => toLetters(rules, code)),
  );
  expect([all.reduce((sum, depth) => sum + depth), Math.max(...all)]).toEqual([total, worst]);
});

test.each([
  [{ pegs: 6, colors: ALL_COLORS.slice(0, 12), repeats: true }, 'LLABKA'],
  [{ pegs: 7, colors: ALL_COLORS.slice(0, 10), repeats: false }, 'JBHDFAC'],
])('under %j, too many codes to list, every guess is valid and fits every row', (rules, secret) => {
  const rows = [];
  while (rows.at(-1)?.guess !== secret) {
    const { guess, ...rest } = nextGuess(rules, rows, unhurried);
    expect(rest).toEqual({ proven: false });
    expect(parseCode(rules, guess).ok).toBe(true);
    for (const row of rows) expect(row).toMatchObject(feedback(guess, row.guess));
    rows.push({ guess, ...feedback(secret, guess) });
  }
});

test.each([classic, { pegs: 10, colors: ALL_COLORS, repeats: false }])(
  'with no time at all, a new valid guess still comes',
  (rules) => {
    const first = nextGuess(rules, [], { budgetMs: -1 }).guess;
    const second = nextGuess(rules, [{ guess: first, black: 1, white: 0 }], { budgetMs: -1 });
    expect(second.proven).toBe(false);
    expect(second.guess).not.toBe(first);
    expect(parseCode(rules, second.guess).ok).toBe(true);
  },
);

test('rows that contradict each other name the first impossible row', () => {
  const rows = [
    { guess: 'BBBB', black: 0, white: 0 },
    { guess: 'BBGG', black: 3, white: 0 },
    { guess: 'RRRR', black: 1, white: 0 },
  ];
  expect(() => nextGuess(classic, rows)).toThrow('row 2');
});
