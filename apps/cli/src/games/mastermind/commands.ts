import { type Codemaker, cluesToText, type MastermindTypes, MOST_PEGS_TO_SOLVE } from '@pegroom/core';
import { Game } from '@pegroom/text';
import { type Command, Option } from 'commander';
import { codemakerFlag, parseSeconds, parseWhole, withFlags } from '../../flags.ts';
import { adviserOf, type GameCommands } from '../../game.ts';
import type { Streams } from '../../streams.ts';
import type { ArenaFlags } from './arena/report.ts';
import { codeFlags, type RulesFlags, rulesFlags, rulesFrom } from './flags.ts';

const STRATEGY_NAMES = 'knuth, expected-size, entropy, most-parts or optimal';

const GAME_HELP = `
Type q to quit, or press Ctrl-D if Q is a colour. On a terminal, type hint or undo too.

Examples:
  pegroom mastermind --pegs 5 --colors BGOPRYM
  pegroom mastermind --preset bulls-and-cows --codemaker devious
  pegroom mastermind --guesses 1 --clues "$(pegroom puzzle mastermind)"`;

const ARENA_HELP = `
The arena writes the program a line such as "new 4 BGOPRY". The program prints a guess, such as BBGG, and flushes it.
The arena answers with the black and white pegs, as "1 0", and so on up to "4 0". Then comes the next "new", or the
end of the input.

Examples:
  pegroom arena -- python3 bot.py
  pegroom arena --pegs 3 --json -- java Bot.java`;

function addCommands(program: Command, streams: Streams): void {
  withFlags(program.command('mastermind'), rulesFlags())
    .description("break the computer's code")
    .option('--reveal', 'show the code before every guess')
    .addOption(codemakerFlag())
    .addHelpText('after', GAME_HELP)
    .action(({ reveal, codemaker, ...flags }: RulesFlags & { reveal?: boolean; codemaker?: Codemaker }) =>
      new Game(reveal, {
        ...rulesFrom(flags),
        codemaker,
        input: streams.stdin,
        output: streams.stdout,
        advise: adviserOf(mastermindCommands),
      }).runGames(),
    );

  withFlags(program.command('strategy'), codeFlags())
    .description('play a Mastermind strategy against every secret')
    .argument('<name>', STRATEGY_NAMES)
    .option('--first <code>', "an opening guess, in place of the strategy's own")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  pegroom strategy entropy --pegs 5')
    .action(async (name: string, flags: object) => (await import('./solver.ts')).runStrategy(name, flags, streams));

  withFlags(program.command('arena'), codeFlags())
    .description('score your own Mastermind program against every secret')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments')
    .option(
      '--guesses <number>',
      'the most guesses in a game (default: the number of codes, or 100 if that is more)',
      parseWhole,
    )
    .option('--seconds <number>', 'the most time for a game', parseSeconds, 10)
    .option('--seed <text>', 'the same seed gives the same order of secrets (default: a random number)')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', ARENA_HELP)
    .action(async (command: string[], flags: ArenaFlags) =>
      (await import('./arena/report.ts')).scoreProgram(command, flags, streams),
    );
}

export const mastermindCommands: GameCommands<MastermindTypes> = {
  addCommands,
  roomFlags: rulesFlags,
  roomSettings: (command) => ({ kind: 'mastermind', ...rulesFrom(command.opts<RulesFlags>()) }),
  solveFlags: () => [
    ...codeFlags(MOST_PEGS_TO_SOLVE),
    new Option('--strategy <name>', `${STRATEGY_NAMES} (default: knuth)`),
    new Option('--all', 'list the codes that fit, up to 1,000').conflicts('strategy'),
  ],
  describePuzzle: cluesToText,
  loadSolver: async () => (await import('./solver.ts')).mastermindSolver,
};
