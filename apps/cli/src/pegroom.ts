#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkCommandName } from './command-name.ts';
import { addRoomCommands } from './commands/rooms.ts';
import { addServe } from './commands/serve.ts';
import { addSolverCommands } from './commands/solver.ts';
import { addStoreCommands } from './commands/store.ts';
import { addTextGames } from './commands/text-games.ts';
import { withLongFlags } from './flags.ts';

const EXAMPLES = `
Examples:
  pegroom                                        serve on port 3000
  pegroom mastermind --pegs 5 --colors BGOPRYM   five pegs, and Maroon too
  pegroom european -hole 1 4                     solitaire, with the hole in row 1, column 4
  pegroom join http://192.168.1.20:3000/r/KM3T9X --name Ada
  pegroom solve BBGG KW                          the best guess after one row

"pegroom help COMMAND" lists a command's flags.`;

/** One line, whoever wrote its parts. A database's address after a mistyped flag is quoted without its password. */
function printError(message: string): void {
  console.error(
    message
      .trim()
      .replace(/(:\/\/[^:/\s]*:).*@/gs, '$1***@')
      .replace(/(password=)[^&\s']*/gi, '$1***')
      .replace(/\s*\n\s*/g, ' ')
      .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd'),
  );
}

// A reader that has seen enough, as `head` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printError(`error: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

const program = new Command('pegroom')
  .description(`${manifest.description}.`)
  .version(manifest.version)
  .configureOutput({ outputError: printError })
  .addHelpText('after', EXAMPLES);
addServe(program);
addTextGames(program);
addRoomCommands(program);
addSolverCommands(program);
addStoreCommands(program);

try {
  checkCommandName(program, process.argv.slice(2));
  await program.parseAsync(withLongFlags(process.argv));
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : error}`);
}
