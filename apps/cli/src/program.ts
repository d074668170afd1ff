import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addLessonCommands } from './commands/lessons.ts';
import { addPuzzleCommand } from './commands/puzzle.ts';
import { addRoomCommands } from './commands/rooms.ts';
import { addServe } from './commands/serve.ts';
import { addSiteCommand } from './commands/site.ts';
import { addSolverCommands } from './commands/solver.ts';
import { addStoreCommands } from './commands/store.ts';
import { unknownCommand } from './flags.ts';
import { GAME_COMMANDS } from './games/index.ts';
import type { Streams } from './streams.ts';

const EXAMPLES = `
Examples:
  pegroom                                        serve on port 3000
  pegroom mastermind --pegs 5 --colors BGOPRYM   five pegs, and Maroon too
  pegroom european -hole 1 4                     solitaire, with the hole in row 1, column 4
  pegroom join http://192.168.1.20:3000/r/KM3T9X --name Ada
  pegroom solve BBGG KW                          the best guess after one row
  pegroom arena -- python3 bot.py                score your own program

"pegroom help COMMAND" lists a command's flags.`;

/** One line, whoever wrote its parts. A database's address after a mistyped flag is quoted without its password. */
export function printError({ stderr }: Streams, message: string): void {
  const line = message
    .trim()
    .replace(/(:\/\/[^:/\s]*:).*@/gs, '$1***@')
    .replace(/(password=)[^&\s']*/gi, '$1***')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
  stderr.write(`${line}\n`);
}

/** The command that the leading words name, such as `rooms export`. */
function findCommand(parent: Command, [name, ...rest]: readonly string[]): Command {
  if (name === undefined || name === 'help' || name.startsWith('-') || parent.commands.length === 0) return parent;
  const command = parent.commands.find((each) => each.name() === name);
  if (!command) throw unknownCommand(name, parent.parent ? parent.name() : undefined);
  return findCommand(command, rest);
}

/** `-size` and `-hole` are how courses spell them, but a flag parser would read each as four letters. */
function withLongFlags(args: readonly string[]): string[] {
  return args.map((argument) => argument.replace(/^-(?=(size|hole)(=|$))/, '--'));
}

/** `--finish 4 4` becomes one value. A flag that took any number of values would swallow a file's name after it. */
function withWholeFinish(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const argument of args) {
    const followsRow = /(^| )--finish[ =]\d+,?$/.test(joined.slice(-2).join(' '));
    joined.push(followsRow && /^\d+$/.test(argument) ? `${joined.pop()} ${argument}` : argument);
  }
  return joined;
}

/** Resolves with the exit status. A server goes on running after that. */
export async function runCommand(args: readonly string[], streams: Streams): Promise<number> {
  const program = new Command('pegroom')
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text),
      outputError: (message) => printError(streams, message),
    })
    .addHelpText('after', EXAMPLES);
  addServe(program, streams);
  addSiteCommand(program, streams);
  for (const game of Object.values(GAME_COMMANDS)) game.addCommands(program, streams);
  addRoomCommands(program, streams);
  addSolverCommands(program, streams);
  addPuzzleCommand(program, streams);
  addLessonCommands(program, streams);
  addStoreCommands(program, streams);

  try {
    // Commander's own `help` reads only one name, and would describe `rooms` for `rooms export`.
    if (args[0] === 'help') {
      findCommand(program, args.slice(1)).outputHelp();
      return 0;
    }
    // Commander would hand a mistyped command to the default one, and blame its flags.
    findCommand(program, args.slice(0, 1));
    // What follows `--` is another program's.
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    await program.parseAsync([...withWholeFinish(withLongFlags(args.slice(0, end))), ...args.slice(end)], {
      from: 'user',
    });
    return 0;
  } catch (error) {
    // Commander has printed its own errors, and ends `--help` and `--version` by throwing one too.
    if (error instanceof CommanderError) return error.exitCode;
    printError(streams, `error: ${error instanceof Error ? error.message : error}`);
    return 1;
  }
}
