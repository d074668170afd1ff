import { expect, test } from 'vitest';
import { fitBoard } from './fit.ts';

test('the classic board is one column on a phone and two on a projector', () => {
  const classic = { pegs: 4, guesses: 12 };
  expect([fitBoard(classic, 344, 430).columns, fitBoard(classic, 1420, 780).columns]).toEqual([1, 2]);
});

test('ten pegs on a phone stay 24 px apart, the least that a finger needs', () => {
  expect(fitBoard({ pegs: 10, guesses: 50 }, 344, 300).pitch).toBeGreaterThanOrEqual(24);
});
