import { readFile } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { hasTerminal, inTerminal, oneLine, pegroom, piped } from '../testing/command.ts';

const ESCAPE = '\u001b';

test.each([
  ['english -size 6', 'Score: 155'],
  ['triangular', 'Score: 14'],
  ['triangular -size 4', 'Score: 9'],
  ['european -hole 1 4', '    O _ O\n  O O O O O\n'],
  ['triangular -size 3 -hole 3 1', '  O\n O O\n_ O O\n'],
  ['triangular -hole 3 1 -size 3', '  O\n O O\n_ O O\n'],
  ['triangular --hole 3,1 --size=3', '  O\n O O\n_ O O\n'],
])('`%s` starts as typed', async (line, shown) => {
  expect(await piped(line.split(' '), 'q')).toEqual({ code: 0, stdout: expect.stringContaining(shown), stderr: '' });
});

test.each([
  ['triangular -hole 0 0', 'count from 1'],
  ['english -hole 1 1', 'Invalid empty cell position \\(1,1\\)'],
  ['english -hole 4', 'two numbers'],
  ['english -hole 4 x', "'x' is invalid"],
  ['english -size -3', 'from 1 to 99, not -3'],
  ['english -size 2.5', "'2.5' is invalid"],
  ['english -size', 'argument missing'],
  ['english -sise 3', "unknown option '-sise'"],
  ['mastermind --peg 5', "unknown option '--peg'"],
  ['mastermind --pegs 11', '2 to 10 pegs, not 11'],
  ['mastermind --colors BG --no-repeats', 'at least 4 colours'],
])('`%s` is refused in one line', async (line, words) => {
  expect(await piped(line.split(' '))).toEqual(oneLine(words));
});

test('input that ends in the middle of solitaire is one line and a failure', async () => {
  const game = pegroom(['english']);
  game.child.stdin.end('2 4 4 4\r\n');
  expect(await game.ended).toEqual({
    ...oneLine('input ended'),
    stdout: expect.stringContaining('Score: 31'),
  });
});

test('Mastermind plays through a pipe in plain text, and exits with its input still open', async () => {
  const game = pegroom(['mastermind', '--reveal', '--pegs', '5', '--colors', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);
  const [, secret] = await game.prints(/Secret code: ([A-Z]{5})\n/);
  game.type(`${secret.toLowerCase()}\r\nn\r\n`);
  const { code, stdout } = await game.ended;
  expect(code).toBe(0);
  expect(stdout).toContain(`${secret}  Result: KKKKK\n\nYou win!`);
  expect(stdout).not.toContain(ESCAPE);
});

test('a reader that closes the pipe ends the game quietly', async () => {
  const game = pegroom(['english']);
  await game.prints(/Score/);
  game.child.stdout.destroy();
  game.type('2 4 4 4\n');
  expect(await game.ended).toMatchObject({ code: 0, stderr: '' });
});

test('--help has examples, and --version the version', async () => {
  expect((await piped(['--help'])).stdout).toMatch(/Examples:[\s\S]*pegroom european -hole 1 4/);
  expect((await piped(['--version'])).stdout.trim()).toBe(JSON.parse(await readFile('package.json', 'utf8')).version);
});

test.each([
  [['help'], '[options] [command]'],
  [['help', 'help'], '[options] [command]'],
  [['help', 'english', '-size', '3'], 'english [options]'],
  [['help', 'rooms'], 'rooms [options] [command]'],
  [['help', 'rooms', 'export'], 'rooms export [options] <code>'],
])('%j describes "pegroom %s"', async (args, usage) => {
  const { code, stdout } = await piped(args);
  expect([code, stdout.split('\n')[0]]).toEqual([0, `Usage: pegroom ${usage}`]);
});

test('a text game loads no code of the server or the client', async () => {
  const game = pegroom(['english'], { NODE_DEBUG: 'esm' });
  game.type('q\n');
  const { stderr } = await game.ended;
  const chunks = await Promise.all(
    [...new Set(stderr.match(/dist\/[\w.-]+\.js/g))].map((file) => readFile(file, 'utf8')),
  );
  // The bundler begins each module with a comment that gives its path.
  const bundled = chunks.join('\n').match(/^\/\/ (node_modules|apps\/server|packages\/client)\/.*/gm);
  const libraries = `${bundled.join('\n')}\n${stderr}`.match(/(?<=node_modules\/)[a-z][\w.-]*/g);
  expect(bundled.filter((path) => !path.includes('node_modules'))).toEqual([]);
  expect([...new Set(libraries)].sort()).toEqual(['chalk', 'commander']);
});

describe.runIf(hasTerminal)('in a terminal', () => {
  test('Mastermind is in colour, and its letters stay', async () => {
    const game = inTerminal(['mastermind', '--reveal']);
    const [, painted] = await game.prints(/Secret code: (.*)\r\nYour guess/);
    const secret = stripVTControlCharacters(painted);
    expect(painted).toContain(ESCAPE);
    game.type(`${secret}\r`);
    await game.prints(/You win![\s\S]*Play again/);
    game.type('n\r');
    expect((await game.ended).code).toBe(0);
  });

  test('solitaire is played to its end, without colour under NO_COLOR', async () => {
    const game = inTerminal(['triangular', '-size', '3'], { NO_COLOR: '1' });
    await game.prints(/four numbers[\s\S]*Score: 5/);
    game.type('3 1 1\r');
    await game.prints(/So far: 3 1 1\./);
    game.type('3 1 1 1\r3 3 3 1\r1 1 3 3\r');
    const { code, stdout } = await game.ended;
    expect([code, stdout]).toEqual([0, expect.stringContaining('Game over!')]);
    expect(stdout).not.toContain(ESCAPE);
  });

  test.each([
    ['mastermind', 'Ctrl-D', '\u0004', 0],
    ['english', 'Ctrl-D', '\u0004', 1],
    ['mastermind', 'Ctrl-C', '\u0003', 130],
  ])('%s ends on %s without a stack trace', async (command, _, key, status) => {
    const game = inTerminal([command]);
    await game.prints(/Your guess|Score/);
    game.type(key);
    const { code, stdout } = await game.ended;
    expect(code).toBe(status);
    expect(stdout).not.toMatch(/^\s+at /m);
  });
});
