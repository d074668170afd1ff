import {
  type Board,
  cellsOf,
  legalJumps,
  makeStart,
  orThrow,
  playJump,
  type ShapeName,
  scoreOf,
  startBoard,
} from '../packages/core/src/index.ts';
import { solveBoard } from '../packages/solver/src/index.ts';
import { seededRandom } from '../packages/solver/src/random.ts';
import { median, verdict } from './measure.ts';
import { plainFewest } from './plain-solitaire.ts';

const BUDGET_MS = 1000;

const defaultStart = (shape: ShapeName, size: number): Board => startBoard(orThrow(makeStart({ shape, size })));
const everyStart = (shape: ShapeName, size: number): Board[] =>
  Array.from(cellsOf(defaultStart(shape, size)), (hole) => startBoard({ shape, size, hole }));

function timed(board: Board): { best: number; proven: boolean; time: number } {
  const start = performance.now();
  return { ...solveBoard(board, BUDGET_MS), time: performance.now() - start };
}

function benchStarts(): string {
  const results = [
    ...everyStart('english', 3),
    ...everyStart('european', 3),
    defaultStart('english', 5),
    defaultStart('english', 6),
    ...everyStart('european', 5),
    ...[4, 5, 6, 7, 8, 9, 10].flatMap((size) => everyStart('triangular', size)),
  ].map(timed);
  const proved = results.filter(({ proven }) => proven).length;
  const times = results.map(({ time }) => time);
  const figures = `${proved} proved, median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
  return `${results.length} published starts: ${figures}; ${verdict(proved === results.length, 'all within 1 s')}`;
}

/** From any stage of a game of random jumps, begun from a random hole. */
function randomPosition(shape: ShapeName, random: () => number): Board {
  const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]!;
  const game = [anyOf(everyStart(shape, 3))];
  for (let board = game[0]!; legalJumps(board).length > 0; game.push(board)) {
    board = orThrow(playJump(board, anyOf(legalJumps(board))));
  }
  return anyOf(game);
}

function* benchPositions(): Generator<string> {
  // Not the seed that the search was tuned on.
  const random = seededRandom(2026);
  const results = Array.from({ length: 500 }, (_, index) => {
    const board = randomPosition(index % 2 ? 'european' : 'english', random);
    const [ours, plain] = [timed(board), plainFewest(board, BUDGET_MS)];
    if (ours.proven && plain !== undefined && plain !== ours.best)
      throw new Error(`The two disagree on ${board.rows}.`);
    return { ...ours, plain, marbles: scoreOf(board) };
  });
  const open = results.filter(({ proven }) => !proven).map(({ marbles }) => marbles);
  const [proved, plain] = [results.length - open.length, results.filter((each) => each.plain !== undefined).length];
  const figures = `${proved} proved, plain search ${plain}; median ${median(results.map(({ time }) => time)).toFixed(1)} ms`;
  yield `500 positions: ${figures}; ${verdict(proved >= 475, '475')}`;
  yield `Marbles in those not proved: ${open.toSorted((a, b) => a - b).join(', ')}`;
}

export function* benchSolitaire(): Generator<string> {
  yield benchStarts();
  yield* benchPositions();
}
