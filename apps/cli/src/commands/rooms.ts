import { LEVELS, type Level, type Rules, SHAPE_NAMES, type ShapeName } from '@pegroom/core';
import type { SettingsRequest } from '@pegroom/protocol';
import { Argument, type Command, Option } from 'commander';
import { parseWhole } from '../flags.ts';
import { type BoardFlags, startFromFlags, withBoardFlags, withRulesFlags } from '../game-flags.ts';

const KINDS = ['friend', 'computer', 'run', 'class'] as const;

interface CreateFlags extends Partial<Rules>, BoardFlags {
  readonly name?: string;
  readonly board?: ShapeName;
  readonly rounds?: number;
  readonly clock?: number;
  readonly level?: Level;
  readonly start?: 'maker' | 'breaker';
}

// Loaded on demand, so that a text game starts without the client's code.
const loadVisit = (): Promise<typeof import('../room/visit.ts')> => import('../room/visit.ts');

function settingsFromFlags(kind: (typeof KINDS)[number], flags: CreateFlags): SettingsRequest {
  const { board, size, hole, pegs, colors, guesses, repeats, rounds, clock, start, level } = flags;
  if (level && kind !== 'computer') throw new RangeError('--level goes with a match against the computer.');
  if (!board && (size !== undefined || hole)) throw new RangeError('-size and -hole go with --board.');
  const mastermind = { kind: 'mastermind', pegs, colors, guesses, repeats } as const;
  if (kind === 'friend' || kind === 'computer') {
    if (board) throw new RangeError('A match is Mastermind, so it takes no --board.');
    return {
      mode: 'match',
      game: mastermind,
      opponent: kind === 'friend' ? 'human' : 'computer',
      rounds,
      clock,
      start,
      level,
    };
  }
  if (rounds !== undefined || clock !== undefined || start)
    throw new RangeError('--rounds, --clock and --start go with a match.');
  return { mode: kind, game: board ? { kind: 'solitaire', ...startFromFlags(board, flags) } : mastermind };
}

export function addRoomCommands(program: Command): void {
  const nameOption = (): Option => new Option('--name <name>', 'what the others see (default: asked for)');

  program
    .command('join')
    .description('take a seat in a live room')
    .argument('<url>', "the room's link")
    .addOption(nameOption())
    .addOption(new Option('--token <token>', 'return to the seat that this token holds').env('PEGROOM_TOKEN'))
    .addHelpText('after', '\nExample:\n  pegroom join http://192.168.1.20:3000/r/KM3T9X --name Ada')
    .action(async (url: string, flags: { name?: string; token?: string }) => (await loadVisit()).joinRoom(url, flags));

  program
    .command('watch')
    .description('follow a live room')
    .argument('<url>', "the room's link, or its watch link")
    .addHelpText('after', '\nExample:\n  pegroom watch http://192.168.1.20:3000/r/KM3T9X')
    .action(async (url: string) => (await loadVisit()).watchRoom(url));

  const create = program
    .command('create')
    .description('open a room on a server, and play in it')
    .argument('<url>', "the server's address")
    .addArgument(new Argument('<kind>', 'the kind of room').choices(KINDS))
    .addOption(nameOption())
    .option('--rounds <number>', 'rounds in a match (default: 2)', parseWhole)
    .option('--clock <seconds>', 'time for each move of a match (default: no clock)', parseWhole)
    .addOption(
      new Option('--start <role>', 'your role in round 1 of a match (default: maker)').choices(['maker', 'breaker']),
    )
    .addOption(new Option('--level <level>', 'how well the computer breaks codes (default: expert)').choices(LEVELS))
    .addOption(
      new Option('--board <shape>', 'play solitaire and not Mastermind')
        .choices(SHAPE_NAMES)
        .conflicts(['pegs', 'colors', 'guesses', 'repeats']),
    );
  withRulesFlags(withBoardFlags(create))
    .addHelpText(
      'after',
      '\nExamples:\n  pegroom create localhost:3000 friend --pegs 5\n  pegroom create localhost:3000 run --board english',
    )
    .action(async (url: string, kind: (typeof KINDS)[number], flags: CreateFlags) =>
      (await loadVisit()).createRoom(url, settingsFromFlags(kind, flags), flags.name),
    );
}
