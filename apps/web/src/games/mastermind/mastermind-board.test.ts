// @vitest-environment happy-dom
import { CLASSIC_RULES } from '@pegroom/core';
import { expect, test } from 'vitest';
import { mount } from '../../testing/mount.ts';
import { fitBoard } from './mastermind-board.ts';

const rows = [
  { guess: 'RRGG', black: 1, white: 0 },
  { guess: 'BYOP', black: 0, white: 3 },
];
const game = { kind: 'mastermind', status: 'playing', rows };
const board = (properties) => mount('mastermind-board', { rules: CLASSIC_RULES, game, ...properties }, ['row']);

test('a screen reader is given the rows that were played and the one in play, and no empty ones', async () => {
  const { labels } = await board();
  expect(labels('.row[aria-hidden=false] [role=img]')).toEqual([
    'Guess 1: Red, Red, Green, Green. Result: 1 black peg and 0 white pegs.',
    'Guess 2: Blue, Yellow, Orange, Purple. Result: 0 black pegs and 3 white pegs.',
    'Guess 3.',
  ]);
});

test('every peg carries its letter, and feedback is drawn black first', async () => {
  const { element } = await board({ game: { ...game, rows: [{ guess: 'RYGB', black: 1, white: 2 }] } });
  const row = element.querySelector('.row');
  expect([...row.querySelectorAll('.peg')].map((peg) => peg.textContent)).toEqual([...'RYGB']);
  expect([...row.querySelectorAll('.key')].map((key) => key.classList[1])).toEqual([
    'black',
    'white',
    'white',
    undefined,
  ]);
});

test('a covered code is neither drawn nor spoken', async () => {
  const { element, labels, set } = await board({ game: { ...game, secret: 'RYOB' }, covered: true });
  const shield = () => [
    labels('.shield [role=img]')[0],
    element.querySelector('.shield').textContent.replace(/\s/g, ''),
  ];
  expect(shield()).toEqual(['The code is hidden.', '????']);
  await set({ covered: false });
  expect(shield()).toEqual(['The code: Red, Yellow, Orange, Blue.', 'RYOB']);
});

test('rows are buttons only while they can be marked, and a tap goes out as `row`', async () => {
  const { events, find, labels, set, tap } = await board();
  expect(labels('button')).toEqual([]);
  await set({ marking: true, marked: [0] });
  expect(labels('button[tabindex="0"]')).toEqual(['Mark guess 1', 'Mark guess 2']);
  expect(find('Mark guess 1').getAttribute('aria-pressed')).toBe('true');
  await tap('Mark guess 2');
  expect(events).toEqual([['row', 1]]);
});

test('the classic board is one column on a phone and two on a projector', () => {
  const classic = { pegs: 4, guesses: 12 };
  expect([fitBoard(classic, 344, 430).columns, fitBoard(classic, 1420, 780).columns]).toEqual([1, 2]);
});

test('ten pegs on a phone stay 24 px apart, the least that a finger needs', () => {
  expect(fitBoard({ pegs: 10, guesses: 50 }, 344, 300).pitch).toBeGreaterThanOrEqual(24);
});

test('on a phone the pegs begin large, and shrink only to keep the rows in use in sight', () => {
  const unitWith = (used) => fitBoard({ pegs: 4, guesses: 12 }, 344, 330, 0, used).unit;
  expect([1, 5, 6, 8, 12].map(unitWith)).toEqual([44, 44, 40, 32, 30]);
});
