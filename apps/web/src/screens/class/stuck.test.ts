import { expect, test } from 'vitest';
import { stuckFirst } from './stuck.ts';

const NOW = 1_000_000;
const tile = (secondsAgo, status = 'playing', contradictions = 0) => ({
  game: { kind: 'mastermind', status, rows: [] },
  since: NOW - 1000 * secondsAgo,
  contradictions,
});

test('the longest wait comes first, then the most contradictions, and whoever has solved it last', () => {
  const wall = {
    solved: tile(500, 'won'),
    busy: tile(2),
    muddled: tile(1, 'playing', 3),
    out: tile(40, 'lost'),
    stuck: tile(95),
  };
  expect(stuckFirst(wall, NOW)).toEqual(['stuck', 'out', 'muddled', 'busy', 'solved']);
});

test('students who keep moving keep their places', () => {
  expect(stuckFirst({ first: tile(1), second: tile(25), third: tile(9) }, NOW)).toEqual(['first', 'second', 'third']);
});
