import { msg, str } from '@lit/localize';
import { accept, type Result, refuse } from '../result.ts';
import { type Board, cellsOf, HOLE, hasMarble, isHole, isOnBoard, MARBLE, place } from './board.ts';
import { type Cell, sameCell } from './shape.ts';
import { SHAPES } from './shapes/index.ts';

export interface Jump {
  readonly from: Cell;
  readonly to: Cell;
}

export type IllegalJump = 'off_board' | 'no_marble' | 'not_empty' | 'not_a_jump' | 'nothing_to_jump';

export function jumpedCell({ from, to }: Jump): Cell {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

export function sameJump(a: Jump, b: Jump): boolean {
  return sameCell(a.from, b.from) && sameCell(a.to, b.to);
}

/** "row 2, column 4 to row 4, column 4". */
export function describeJump({ from, to }: Jump): string {
  return msg(str`row ${from[0] + 1}, column ${from[1] + 1} to row ${to[0] + 1}, column ${to[1] + 1}`);
}

function landings(board: Board, [row, column]: Cell): Cell[] {
  return SHAPES[board.shape].directions.map(([down, right]) => [row + 2 * down, column + 2 * right]);
}

export function playJump(board: Board, jump: Jump): Result<Board, IllegalJump> {
  const { from, to } = jump;
  const over = jumpedCell(jump);
  const stray = [from, to].find((cell) => !isOnBoard(board, cell));
  if (stray) return refuse('off_board', msg(str`The board has no row ${stray[0] + 1}, column ${stray[1] + 1}.`));
  if (!hasMarble(board, from))
    return refuse('no_marble', msg(str`There is no marble at row ${from[0] + 1}, column ${from[1] + 1}.`));
  if (!isHole(board, to))
    return refuse('not_empty', msg(str`There is already a marble at row ${to[0] + 1}, column ${to[1] + 1}.`));
  if (!landings(board, from).some((cell) => sameCell(cell, to))) {
    return refuse('not_a_jump', msg('A marble jumps over one neighbour, along a line of the board.'));
  }
  if (!hasMarble(board, over)) {
    return refuse(
      'nothing_to_jump',
      msg(str`There is no marble to jump over at row ${over[0] + 1}, column ${over[1] + 1}.`),
    );
  }
  return accept(place(place(place(board, from, HOLE), over, HOLE), to, MARBLE));
}

export function playJumps(board: Board, jumps: readonly Jump[]): Result<Board, IllegalJump> {
  return jumps.reduce<Result<Board, IllegalJump>>(
    (now, jump) => (now.ok ? playJump(now.value, jump) : now),
    accept(board),
  );
}

/** The board before `jump`, which must be the last jump played on it. */
export function undoJump(board: Board, jump: Jump): Board {
  return place(place(place(board, jump.to, HOLE), jumpedCell(jump), MARBLE), jump.from, MARBLE);
}

export function jumpsFrom(board: Board, from: Cell): Jump[] {
  if (!hasMarble(board, from)) return [];
  return landings(board, from)
    .map((to) => ({ from, to }))
    .filter((jump) => isHole(board, jump.to) && hasMarble(board, jumpedCell(jump)));
}

export function legalJumps(board: Board): Jump[] {
  return [...cellsOf(board)].flatMap((cell) => jumpsFrom(board, cell));
}

/** Asked several times for each move on a server, so it lists no jumps. */
export function isOver({ shape, rows }: Board): boolean {
  const canJump = (row: number, column: number): boolean =>
    SHAPES[shape].directions.some(
      ([down, right]) =>
        rows[row + down]?.[column + right] === MARBLE && rows[row + 2 * down]?.[column + 2 * right] === HOLE,
    );
  return rows.every((text, row) => {
    for (let column = text.indexOf(MARBLE); column >= 0; column = text.indexOf(MARBLE, column + 1)) {
      if (canJump(row, column)) return false;
    }
    return true;
  });
}
