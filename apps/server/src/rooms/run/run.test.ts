import { expect, test } from 'vitest';
import {
  english,
  firstJump,
  guess,
  mastermind,
  nextRound,
  refusal,
  secondJump,
  setCode,
  testServer,
  undo,
} from '../../testing/test-server.ts';
import { decideSolitaire, MAX_GAME_EVENTS } from '../games/solitaire.ts';
import { applyAtTable, newTable } from '../games/table.ts';

test('spectators who join at any time see the same run', async () => {
  const server = await testServer();
  const ada = await server.creator({ mode: 'run', game: english });
  const early = await server.spectator(ada.view.watchCode);
  expect(await ada.send(undo)).toEqual(refusal('illegal_move', 'no jump to take back'));
  await ada.play(firstJump, secondJump, undo);
  expect(await ada.send(firstJump)).toEqual(refusal('illegal_move', 'no marble at row 2, column 4'));

  const late = await server.spectator(ada.view.watchCode);
  expect(late.view.game).toEqual({
    kind: 'solitaire',
    status: 'playing',
    score: 31,
    jumps: [{ from: [1, 3], to: [3, 3] }],
  });
  expect(await early.caughtUp()).toEqual(late.view);
  expect(await server.guest().join(ada.code, 'player', 'Ben')).toEqual(refusal('seat_taken'));
});

test('a finished run can be taken back or begun again', async () => {
  const server = await testServer();
  const ada = await server.creator({ mode: 'run', game: { kind: 'solitaire', shape: 'triangular', size: 3 } });
  const jump = (from, to) => ({ type: 'jump', from, to });
  const last = jump([0, 0], [2, 2]);
  await ada.play(jump([2, 0], [0, 0]), jump([2, 2], [2, 0]), last);
  expect(ada.view.game).toMatchObject({ status: 'over', score: 2 });
  await ada.play(undo);
  expect(await ada.send(nextRound)).toEqual(refusal('illegal_move', 'Finish this round'));
  await ada.play(last, nextRound);
  expect(ada.view).toMatchObject({ round: 2, undos: 0, game: { status: 'playing', score: 5, jumps: [] } });
});

test('in Mastermind the computer sets each code, and the player learns it only at the end', async () => {
  const server = await testServer();
  const ada = await server.creator({ mode: 'run', game: { ...mastermind, guesses: 1 } });
  for (let round = 0; round < 2; round++) {
    expect(ada.view.game).toEqual({ kind: 'mastermind', status: 'playing', rows: [] });
    expect(await ada.send(setCode('BBBB'))).toEqual(refusal('not_allowed'));
    await ada.play(guess('BBBB'));
    expect(ada.view.game.secret).toMatch(/^[BGOPRY]{4}$/);
    await ada.play(nextRound);
  }
});

test('at the event limit undo is refused, and jumps still finish the game', () => {
  const { game } = applyAtTable(newTable({ ...english, size: 3, hole: [3, 3] }), { ...firstJump, type: 'jumped' });
  const worn = { ...game, undos: MAX_GAME_EVENTS / 2 };
  expect(decideSolitaire({ ...worn, undos: worn.undos - 1 }, undo).ok).toBe(true);
  expect(decideSolitaire(worn, undo)).toEqual(refusal('not_allowed', 'undos'));
  expect(decideSolitaire(worn, secondJump).ok).toBe(true);
});
