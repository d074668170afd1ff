import { paintFor } from '@pegroom/text';
import { expect, test } from 'vitest';
import { narrate, welcome } from './narrate.ts';

test('a server that does not clean its text still cannot send escape codes', () => {
  const evil = '\u001b]0;title\u0007\u009b2J\r\u202e';
  const view = {
    you: { role: 'maker', id: 'p0' },
    settings: {
      mode: 'match',
      rounds: 2,
      game: { kind: 'mastermind', pegs: 4, colors: 'BG', guesses: 3, repeats: true },
    },
    watchCode: evil,
    players: [{ id: 'p0', name: evil, role: 'maker' }],
    match: { round: 1, scores: [0, 0], over: false },
    game: { kind: 'mastermind', status: 'playing', rows: [] },
  };
  const room = { code: evil, view, presence: { away: [] } };
  const players = [...view.players, { id: 'p1', name: evil, role: 'breaker' }];
  const later = { ...room, view: { ...view, players, students: { p2: { name: evil } } }, presence: { away: ['p0'] } };
  const paint = paintFor({});

  const said = welcome(room, 'http://server', 'token', paint);
  const client = { state: { status: 'live', room }, subscribe: (tell) => tell({ status: 'live', room: later }) };
  narrate(client, { paint, say: (...lines) => said.push(...lines) });

  expect(said.join('')).toMatch(/joined.*is away[\s\S]*title2J is guessing/);
  expect(said.join('').replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});
