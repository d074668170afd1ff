import { paintFor } from '@pegroom/text';
import { orExplain } from '@pegroom/words';
import type { Command } from 'commander';
import { parseSeconds, typedFlags, withFlags } from '../flags.ts';
import { GAME_COMMANDS } from '../games/index.ts';
import { print, type Streams, warn } from '../streams.ts';

const SOLVE_EXAMPLES = `
Examples:
  pegroom solve BBGG KW  BOPP none       the next guess, after two rows
  pegroom solve rows.txt --pegs 5        a row a line: "BBGGO KW", or "BBGGO 1 black 1 white"
  pegroom solve 5678 1A2B --all          the codes that fit, in Bulls and Cows
  pegroom solve board.txt                O for a marble and _ for a hole
  pegroom solve board.txt --finish d4 --fewest-moves`;

const REVIEW_EXAMPLES = `
Examples:
  pegroom review game.txt
  pegroom review http://192.168.1.20:3000/replay/KM3T9X/1`;

/** As `puzzle` prints them. A second one would be read as a row of the first puzzle's board. */
const PUZZLE_TITLES = /^Puzzle \d+ at level \d/gm;

// Loaded on demand, so that a text game starts without the libraries that read files.
const loadInput = (): Promise<typeof import('../input.ts')> => import('../input.ts');

async function solve(words: readonly string[], command: Command, streams: Streams): Promise<void> {
  const { seconds, json } = command.opts<{ seconds: number; json?: boolean }>();
  const input = await (await loadInput()).readInput(words, streams);
  if (!input.text.trim()) throw new RangeError('The input is empty. Give a board, or rows such as "BBGG KW".');
  const puzzles = input.text.match(PUZZLE_TITLES)?.length ?? 0;
  if (puzzles > 1) throw new RangeError(`The input holds ${puzzles} puzzles. Give one puzzle at a time.`);

  const games = Object.values(GAME_COMMANDS);
  for (const game of games.toReversed()) {
    const solver = await game.loadSolver();
    if (!solver.recognizes(input, command)) continue;
    const { data, lines } = solver.solve(input, command, { budgetMs: 1000 * seconds, paint: paintFor(streams.stdout) });
    const others = games.flatMap((other) => (other === game ? [] : other.solveFlags()));
    for (const flag of typedFlags(command, others)) warn(streams, `${flag} is for another game, so it was ignored.`);
    return print(streams, json ? [JSON.stringify(data)] : lines);
  }
}

async function review(source: string, { json }: { json?: boolean }, streams: Streams): Promise<void> {
  const text = await (await loadInput()).readSavedGame(source, streams);
  const record = orExplain((await import('@pegroom/protocol')).parseSavedGame(text));
  const { data, lines } = (await GAME_COMMANDS[record.kind].loadSolver()).review(record);
  print(streams, json ? [JSON.stringify({ ...data, game: record })] : lines);
}

export function addSolverCommands(program: Command, streams: Streams): void {
  const gameFlags = Object.values(GAME_COMMANDS).flatMap((game) => game.solveFlags());
  withFlags(program.command('solve'), gameFlags)
    .description('find the best finish of a board, or the next guess after some rows')
    .argument('[input...]', 'a file, or Mastermind rows (default: standard input)')
    .option('--seconds <number>', 'how long to think at most', parseSeconds, 5)
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', SOLVE_EXAMPLES)
    .action((words: string[], _flags: object, command: Command) => solve(words, command, streams));

  program
    .command('review')
    .description('go over a finished game, move by move')
    .argument('<game>', "a replay's link, a file that a replay page saved, or - for standard input")
    .option('--json', 'print the review as JSON')
    .addHelpText('after', REVIEW_EXAMPLES)
    .action((source: string, flags: object) => review(source, flags, streams));
}
