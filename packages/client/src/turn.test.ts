import { expect, test } from 'vitest';
import { guess, mastermind, shortPuzzle, shortSolution, start, undo } from '../../rooms/src/testing/fixtures.ts';
import { BEN, HOST, LocalRoom } from '../../rooms/src/testing/local-room.ts';
import { hasControls } from './turn.ts';

test.each([
  ['is under way', shortPuzzle, [shortSolution[0]], true],
  ['is solved', shortPuzzle, shortSolution, false],
  ['has reached its goal', { ...shortPuzzle, goal: { finish: [4, 4] } }, shortSolution, false],
  ['has missed its goal', { ...shortPuzzle, goal: { finish: [4, 1] } }, shortSolution, true],
  ['is out of guesses', { ...mastermind, guesses: 1 }, [guess('GGGG')], false],
])('a racer whose board %s has controls just if the room takes their undo', (_name, game, moves, expected) => {
  const room = new LocalRoom({ mode: 'race', game }, 1, () => 0);
  room.play(HOST, start);
  room.play(BEN, ...moves);
  expect(hasControls(room.view(BEN))).toBe(expected);
  expect(room.send(BEN, undo).ok).toBe(expected);
});
