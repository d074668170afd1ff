import { msg, str } from '@lit/localize';
import { isWholeIn, type Range } from '../range.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { Cell } from './shape.ts';
import { SHAPES, type ShapeName } from './shapes/index.ts';

export const MARBLE = 'O';
export const HOLE = '_';
const OFF_BOARD = ' ';

export const SIZE_LIMITS: Range = { min: 1, max: 99 };

/** A full board but for one hole, or any other position. */
export interface Start {
  readonly shape: ShapeName;
  readonly size: number;
  readonly hole: Cell;
  /** If given, the board begins with these marbles alone, and `hole` means nothing. */
  readonly marbles?: Cell[];
}

export type StartRequest = Pick<Start, 'shape'> & Partial<Start>;

export interface Board {
  readonly shape: ShapeName;
  /** One character per column: a marble, a hole, or a space where the shape has no cell. */
  readonly rows: readonly string[];
}

/** Fills in the shape's own size and hole for whatever is left out, and checks the whole. */
export function makeStart(request: StartRequest): Result<Start, 'bad_size' | 'bad_hole' | 'bad_marble'> {
  const shape = SHAPES[request.shape];
  const { size = shape.defaultSize } = request;
  if (!isWholeIn(size, SIZE_LIMITS)) {
    return refuse(
      'bad_size',
      msg(str`The size must be a whole number from ${SIZE_LIMITS.min} to ${SIZE_LIMITS.max}, not ${size}.`),
    );
  }
  const { hole = shape.defaultHole(size), marbles } = request;
  const isCell = (cell: Cell): boolean =>
    cell.every((index) => isWholeIn(index, { min: 0, max: shape.width(size) - 1 })) && shape.has(size, cell);
  if (!isCell(hole)) return refuse('bad_hole', describeBadHole(hole));
  const stray = marbles?.find((cell) => !isCell(cell));
  if (stray)
    return refuse(
      'bad_marble',
      msg(str`The board has no row ${stray[0] + 1}, column ${stray[1] + 1} to put a marble on.`),
    );
  return accept({ shape: request.shape, size, hole, ...(marbles && { marbles }) });
}

export function describeBadHole([row, column]: Cell): string {
  return msg(str`Invalid empty cell position (${row},${column})`);
}

export function startBoard({ shape, size, hole, marbles }: Start): Board {
  const indexes = Array.from({ length: SHAPES[shape].width(size) }, (_, index) => index);
  const ground = marbles ? HOLE : MARBLE;
  const rows = indexes.map((row) =>
    indexes.map((column) => (SHAPES[shape].has(size, [row, column]) ? ground : OFF_BOARD)).join(''),
  );
  if (!marbles) return place({ shape, rows }, hole, HOLE);
  return marbles.reduce<Board>((board, cell) => place(board, cell, MARBLE), { shape, rows });
}

/** The least size at which a shape has this many rows. */
export function sizeFor(shape: ShapeName, rows: number): number {
  let size = SIZE_LIMITS.min;
  while (size < SIZE_LIMITS.max && SHAPES[shape].width(size) < rows) size++;
  return size;
}

/** The start that gives this board. */
export function startOf(board: Board): Start {
  const { shape } = board;
  const size = sizeFor(shape, board.rows.length);
  const [hole, another] = [...cellsOf(board)].filter((cell) => isHole(board, cell));
  if (hole && !another) return { shape, size, hole };
  return { shape, size, hole: SHAPES[shape].defaultHole(size), marbles: marblesOf(board) };
}

export function marblesOf(board: Board): Cell[] {
  return [...cellsOf(board)].filter((cell) => hasMarble(board, cell));
}

export function hasMarble(board: Board, [row, column]: Cell): boolean {
  return board.rows[row]?.[column] === MARBLE;
}

export function isHole(board: Board, [row, column]: Cell): boolean {
  return board.rows[row]?.[column] === HOLE;
}

export function isOnBoard(board: Board, cell: Cell): boolean {
  return hasMarble(board, cell) || isHole(board, cell);
}

/** Every cell of the shape, in reading order. */
export function* cellsOf(board: Board): Generator<Cell> {
  for (const [row, text] of board.rows.entries()) {
    for (let column = 0; column < text.length; column++) {
      if (text[column] !== OFF_BOARD) yield [row, column];
    }
  }
}

/** The marbles left. Lower is better. */
export function scoreOf(board: Board): number {
  let marbles = 0;
  for (const row of board.rows) for (const piece of row) if (piece === MARBLE) marbles++;
  return marbles;
}

export function place(board: Board, [row, column]: Cell, piece: typeof MARBLE | typeof HOLE): Board {
  const rows = board.rows.map((text, index) =>
    index === row ? text.slice(0, column) + piece + text.slice(column + 1) : text,
  );
  return { shape: board.shape, rows };
}
