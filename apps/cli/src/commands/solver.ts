import { type CodeRules, SHAPE_NAMES, type ShapeName } from '@pegroom/core';
import { type Command, Option } from 'commander';
import { parseSeconds } from '../flags.ts';
import { withCodeFlags } from '../game-flags.ts';

const STRATEGY_NAMES = 'knuth, expected-size, entropy, most-parts or optimal';

const SOLVE_EXAMPLES = `
Examples:
  pegroom solve BBGG KW  BOPP none       the next guess, after two rows
  pegroom solve rows.txt --pegs 5        a row a line: "BBGGO KW", or "BBGGO 1 black 1 white"
  pegroom solve board.txt                O for a marble and _ for a hole`;

export interface SolveFlags extends Partial<CodeRules> {
  readonly shape?: ShapeName;
  readonly strategy?: string;
  readonly seconds: number;
  readonly json?: boolean;
}

export interface StrategyFlags extends Partial<CodeRules> {
  readonly first?: string;
  readonly json?: boolean;
}

// All are loaded on demand, so that a text game starts without the solver's code.
export function addSolverCommands(program: Command): void {
  withCodeFlags(program.command('solve'))
    .description('find the best finish of a board, or the next guess after some rows')
    .argument('[input...]', 'a file, or Mastermind rows (default: standard input)')
    .option('--strategy <name>', `${STRATEGY_NAMES} (default: knuth)`)
    .addOption(
      new Option('--shape <shape>', 'the shape of the board (default: told by its rows)')
        .choices(SHAPE_NAMES)
        .conflicts(['pegs', 'colors', 'repeats', 'strategy']),
    )
    .option('--seconds <number>', 'how long to think at most', parseSeconds, 5)
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', SOLVE_EXAMPLES)
    .action(async (input: string[], flags: SolveFlags) => (await import('../solver/solve.ts')).solve(input, flags));

  withCodeFlags(program.command('strategy'))
    .description('play a Mastermind strategy against every secret')
    .argument('<name>', STRATEGY_NAMES)
    .option('--first <code>', "an opening guess, in place of the strategy's own")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  pegroom strategy entropy --pegs 5')
    .action(async (name: string, flags: StrategyFlags) =>
      (await import('../solver/strategy.ts')).tryStrategy(name, flags),
    );

  program
    .command('review')
    .description('go over a saved game, move by move')
    .argument('<file>', 'the text or JSON that a replay page saves, or - for standard input')
    .action(async (file: string) => (await import('../solver/review.ts')).review(file));
}
