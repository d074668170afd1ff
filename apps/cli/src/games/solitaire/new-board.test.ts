import { SHAPE_WORDS } from '@pegroom/words';
import { expect, test, vi } from 'vitest';
import { testServer } from '../../../../server/src/testing/test-server.ts';
import { oneLine, piped } from '../../testing/command.ts';

// All that a new board needs is its drawing and its name. This one has one size, and is wider than it is high.
vi.mock('../../../../../packages/core/src/games/solitaire/shapes.ts', async (importOriginal) => {
  const shapes = await importOriginal();
  const slab = { lattice: 'square', defaultSize: 1, draw: () => ['OO_OOO', 'OOOOOO', 'OOOOOO'] };
  return {
    ...shapes,
    SHAPES: { ...shapes.SHAPES, slab },
    SHAPE_NAMES: [...shapes.SHAPE_NAMES, 'slab'],
    BOARD_SHAPES: [...shapes.BOARD_SHAPES, 'slab'],
  };
});
SHAPE_WORDS.slab = () => ({ title: 'Slab', quoted: 'slab', solitaire: 'Slab solitaire', puzzle: 'Slab puzzle' });

const START = 'O O _ O O O\nO O O O O O\nO O O O O O';

test('it has a command, with help and flags', async () => {
  expect((await piped(['--help'])).stdout).toContain('on the slab board');
  expect((await piped(['slab'], 'q')).stdout).toContain(`${START}\nScore: 17`);
  expect((await piped(['slab', '-hole', '3', '6'], 'q')).stdout).toContain('O O O O O _\nScore: 17');
  expect(await piped(['slab', '-size', '2'])).toEqual(oneLine('slab board has only one size'));
  expect((await piped(['slab', '-size', '1'], 'q')).code).toBe(0);
  expect((await piped(['help', 'slab'])).stdout).not.toContain('size');
});

test('it is recognized and solved, and the jumps reach that score in its text game and its review', async () => {
  const [verdict, , ...jumps] = (await piped(['solve', '--seconds', '60'], START)).stdout.split('\n');
  const [, best] = /^Best finish: (\d) marbles? of 17, on the slab board\. This is proved\.$/.exec(verdict);
  expect((await piped(['slab'], jumps.join('\n'))).stdout).toMatch(
    new RegExp(`^[^I]*Game over![^S]*Score: ${best}\n$`),
  );
  const { stdout } = await piped(['review', '-'], ['Board:', START, 'Jumps:', ...jumps].join('\n'));
  expect(stdout).toContain(`Score: ${best}\nThat is the best possible`);
  expect(await piped(['solve', '--shape', 'slab'], 'OO_')).toEqual(oneLine('No slab board has 1 row'));
});

test('it is played in a room', async () => {
  const { url } = await testServer();
  const { stdout } = await piped(['create', url, 'run', '--board', 'slab'], '1 5 1 3 q');
  expect(stdout).toContain('O O O _ _ O\nO O O O O O\nO O O O O O\nScore: 16');
});
