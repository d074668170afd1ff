// @vitest-environment happy-dom
import { headlineOf } from '@pegroom/client';
import { expect, test } from 'vitest';
import { allGameUis } from '../../games/index.ts';
import { lessonDetail } from './detail.ts';

await Promise.all(allGameUis().map(({ room }) => room.load()));

const down = { type: 'jump', from: [1, 3], to: [3, 3] };
const up = { type: 'jump', from: [5, 3], to: [3, 3] };
const solitaire = (status, score) => ({ kind: 'solitaire', status, score, jumps: [down, down, down] });
const mastermind = (status, guesses) => ({ kind: 'mastermind', status, rows: Array(guesses).fill({}) });

function told(game, lesson, you = { role: 'projector' }, challenge = {}) {
  const view = { settings: { mode: 'class', game: challenge }, players: [], game, lesson, you };
  return [headlineOf(view), lessonDetail(view)];
}

test('an earlier position is counted as it is shown, and a hint for it still says that it is earlier', () => {
  const pointer = { step: 2, marks: [], hint: { line: [down], best: 1, proven: true } };
  for (const status of ['playing', 'over'])
    expect(told(solitaire(status, 29), { pointer })).toEqual([
      '30 marbles left',
      expect.stringMatching(/^Looking back: after move 2\. \S/),
    ]);
});

test('a tie is explained after the last vote of a round too', () => {
  const tally = { total: 2, moves: [up, down].map((move) => ({ move, votes: 1 })) };
  expect(told(solitaire('over', 5), { tally })).toEqual([
    'Game over: 5 marbles left',
    'A tie: row 6, column 4 to row 4, column 4 was voted for first, so it was played.',
  ]);
});

test.each([
  [0, undefined, 'Nobody broke the code'],
  [2, undefined, '2 students broke the code'],
  [1, mastermind('lost', 3), '1 student broke the code'],
  [1, mastermind('won', 3), 'You broke the code in 3 guesses'],
])('after own boards that %i solved, the code is not said to have held', (solved, bestGame, headline) => {
  const lesson = { boardsResult: { played: 4, solved } };
  expect(told(mastermind('lost', 1), lesson, { role: 'student', bestGame })).toEqual([
    headline,
    `Played their own board: 4. Broke the code: ${solved}.`,
  ]);
});

test('a goal stays on the projector while the class votes or plays on its own boards', () => {
  const challenge = { shape: 'english', goal: { finish: [3, 3] } };
  for (const lesson of [{ voting: {} }, { boards: { status: 'playing', finished: 0 } }])
    expect(told(solitaire('playing', 29), lesson, undefined, challenge)[1]).toMatch(
      /^Goal: one marble, on hole d4\. \S/,
    );
});
