import {
  BOARD_SHAPES,
  boardToText,
  type Cell,
  defaultHole,
  LATTICES,
  makeStart,
  parseBoard,
  SHAPE_NAMES,
  SHAPES,
  type ShapeName,
  SIZE_LIMITS,
  type SolitaireTypes,
  type Start,
  sizeLimitsOf,
  startBoard,
  startOf,
} from '@pegroom/core';
import { HOW_TO_JUMP, playSolitaire } from '@pegroom/text';
import { describeGoal, describeRefusal, orExplain } from '@pegroom/words';
import { type Command, Option } from 'commander';
import { describeRange, parseWhole, withFlags } from '../../flags.ts';
import { adviserOf, type GameCommands } from '../../game.ts';
import type { Streams } from '../../streams.ts';
import { finishFromFlag } from './finish-flag.ts';

interface BoardFlags {
  readonly size?: number;
  readonly hole?: readonly number[];
}

interface RoomFlags extends BoardFlags {
  readonly board?: ShapeName;
  readonly drawing?: string;
  readonly finish?: readonly string[];
  readonly moves?: number;
}

function gatherNumbers(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...(text.match(/[^\s,]+/g) ?? []).map(parseWhole)];
}

const hasOneSize = (shape: ShapeName): boolean => sizeLimitsOf(shape).min === sizeLimitsOf(shape).max;

/** A board with one size still takes that size, but its help does not offer the flag. */
const boardFlags = (isSizeFixed = false): Option[] => [
  new Option(
    '--size <number>',
    `${describeRange(SIZE_LIMITS)}: the cells across a cross's arm, or along a side (also -size)`,
  )
    .argParser(parseWhole)
    .hideHelp(isSizeFixed),
  new Option('--hole <row column...>', 'the empty cell, counted from 1 (also -hole)').argParser(gatherNumbers),
];

function startFromFlags(shape: ShapeName, { size, hole }: BoardFlags): Start {
  if (hasOneSize(shape) && size !== undefined && size !== SHAPES[shape].defaultSize)
    throw new RangeError(`The ${shape} board has only one size, so leave out -size.`);
  if (!hole) return orExplain(makeStart({ shape, size }));
  const [row, column, ...extra] = hole;
  if (row === undefined || column === undefined || extra.length > 0) {
    throw new RangeError(`-hole takes two numbers, a row and a column, not "${hole.join(' ')}".`);
  }
  const typed: Cell = [row, column];
  const start = makeStart({ shape, size, hole: [row - 1, column - 1] });
  const advice = typed.includes(0) ? '. Rows and columns count from 1.' : '';
  // The message quotes the hole as it was typed, counted from 1.
  if (!start.ok && start.error.reason === 'bad_hole')
    throw new RangeError(describeRefusal({ ...start.error, params: { cell: typed } }) + advice);
  return orExplain(start);
}

const finishFlag = (): Option =>
  new Option('--finish <hole...>', "the goal: the last marble's hole, as d4 or as a row and a column from 1");

function addCommands(program: Command, streams: Streams): void {
  for (const shape of SHAPE_NAMES) {
    const { defaultSize } = SHAPES[shape];
    const [row, column] = defaultHole(shape, defaultSize);
    const isSizeFixed = hasOneSize(shape);
    const example = `pegroom ${shape}${isSizeFixed ? '' : ` -size ${defaultSize}`} -hole ${row + 1} ${column + 1}`;
    withFlags(program.command(shape), boardFlags(isSizeFixed))
      .description(
        `play Marble Solitaire on the ${shape} board${isSizeFixed ? '' : ` (size ${defaultSize} by default)`}`,
      )
      .addHelpText(
        'after',
        `\n${HOW_TO_JUMP} Type q to quit.\nOn a terminal, type hint or undo too.\n\nExample:\n  ${example}`,
      )
      .action((flags: BoardFlags) =>
        playSolitaire(streams.stdin, streams.stdout, {
          start: startFromFlags(shape, flags),
          advise: adviserOf(solitaireCommands),
        }),
      );
  }
}

export const solitaireCommands: GameCommands<SolitaireTypes> = {
  addCommands,
  roomFlags: () => [
    new Option('--board <shape>', 'play solitaire on this board').choices(SHAPE_NAMES),
    new Option('--drawing <rows>', 'or on one that you draw, with / between its rows: "OOO/O_O/OOO"').conflicts([
      'board',
      'size',
      'hole',
    ]),
    ...boardFlags(),
    finishFlag(),
    new Option('--moves <number>', 'the goal: at most this many moves').argParser(parseWhole),
  ],
  roomSettings(command) {
    const { board, drawing, size, hole, finish, moves } = command.opts<RoomFlags>();
    const drawn = drawing === undefined ? undefined : startOf(orExplain(parseBoard(drawing.replaceAll('/', '\n'))));
    const start = board ? startFromFlags(board, { size, hole }) : drawn;
    if (start) {
      const goal = { finish: finish && finishFromFlag(start, finish), moves };
      return { kind: 'solitaire', ...orExplain(makeStart({ ...start, goal })) };
    }
    if (size !== undefined || hole) throw new RangeError('-size and -hole go with --board.');
    if (finish || moves !== undefined) throw new RangeError('--finish and --moves go with --board or --drawing.');
    return undefined;
  },
  solveFlags: () => [
    new Option('--shape <shape>', 'the shape of the board (default: told by its rows)').choices(BOARD_SHAPES),
    new Option('--lattice <lattice>', 'the lines that marbles jump along (default: told by the spacing)').choices(
      LATTICES,
    ),
    new Option('--marks <marks>', 'how a marble, a hole and perhaps a place that is neither are drawn, as in "X."'),
    new Option('--finish <hole>', "the goal: the last marble's hole, as d4 or as a row and a column from 1"),
    new Option('--moves <number>', 'the goal: at most this many moves').argParser(parseWhole),
    new Option('--fewest-moves', 'find the fewest moves too (with this or --moves, it thinks for up to 55 seconds)'),
  ],
  describePuzzle: (start) => [boardToText(startBoard(start)), ...(start.goal ? [describeGoal(start)] : [])],
  loadSolver: async () => (await import('./solver.ts')).solitaireSolver,
};
