import { makeCluePuzzle, PUZZLE_LEVELS } from '@pegroom/solver';
import { expect, test } from 'vitest';
import { oneLine, piped } from '../testing/command.ts';

const json = async (args, text?) => JSON.parse((await piped([...args, '--json'], text)).stdout);

test('a seed gives the same puzzles, however many are asked for', async () => {
  const flags = ['puzzle', 'mastermind', '--level', '3', '--seed', 'monday'];
  const three = await json([...flags, '--count', '3']);
  expect(three[0]).toEqual(makeCluePuzzle(3, 'monday'));
  expect(await json([...flags, '--count', '2'])).toEqual(three.slice(0, 2));
  expect(new Set(three.map(({ game }) => JSON.stringify(game))).size).toBe(3);
});

test('without a seed, it prints the one that it drew', async () => {
  const { stdout } = await piped(['puzzle', 'mastermind']);
  const [origin, seed] = / \(seed (\d+)\)/.exec(stdout);
  expect((await piped(['puzzle', 'mastermind', '--seed', seed])).stdout).toBe(stdout.replace(origin, ''));
  expect((await json(['solve'], stdout)).remaining).toBe(1);
});

test.each(PUZZLE_LEVELS)('solve reads back the puzzles of level %i', async (level) => {
  for (const seed of ['a', 'b', 'c']) {
    const make = async (kind) => {
      const flags = ['puzzle', kind, '--level', String(level), '--seed', seed];
      const [{ solution }] = await json(flags);
      return [solution, await json(['solve'], (await piped(flags)).stdout)];
    };
    const [code, solved] = await make('mastermind');
    expect(solved).toMatchObject({ guess: code, remaining: 1 });
    const [jumps, finish] = await make('solitaire');
    expect(finish).toMatchObject({ marbles: jumps.length + 1, best: 1 });
  }
});

test.each(['mastermind', 'solitaire'])('solve asks for one %s puzzle at a time', async (kind) => {
  const { stdout } = await piped(['puzzle', kind, '--seed', 'a', '--count', '2']);
  expect(await piped(['solve'], stdout)).toEqual(oneLine('2 puzzles. Give one puzzle at a time'));
});

test.each([
  [['chess'], 'mastermind, solitaire'],
  [['solitaire', '--level', '6'], 'a level from 1 to 5'],
  [['mastermind', '--count', '0'], '1 to 1000 puzzles'],
])('%j is one line of error', async (args, words) => {
  expect(await piped(['puzzle', ...args])).toEqual(oneLine(words));
});
