import { isWholeIn, type Range } from '../range.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { Cell } from './shape.ts';
import { SHAPES, type ShapeName } from './shapes/index.ts';

export const MARBLE = 'O';
export const HOLE = '_';
const OFF_BOARD = ' ';

export const SIZE_LIMITS: Range = { min: 1, max: 99 };

/** A full board but for one hole. */
export interface Start {
  readonly shape: ShapeName;
  readonly size: number;
  readonly hole: Cell;
}

export type StartRequest = Pick<Start, 'shape'> & Partial<Start>;

export interface Board {
  readonly shape: ShapeName;
  /** One character per column: a marble, a hole, or a space where the shape has no cell. */
  readonly rows: readonly string[];
}

/** Fills in the shape's own size and hole for whatever is left out, and checks the whole. */
export function makeStart(request: StartRequest): Result<Start, 'bad_size' | 'bad_hole'> {
  const shape = SHAPES[request.shape];
  const { size = shape.defaultSize } = request;
  if (!isWholeIn(size, SIZE_LIMITS)) {
    return refuse(
      'bad_size',
      `The size must be a whole number from ${SIZE_LIMITS.min} to ${SIZE_LIMITS.max}, not ${size}.`,
    );
  }
  const { hole = shape.defaultHole(size) } = request;
  const withinWidth = hole.every((index) => isWholeIn(index, { min: 0, max: shape.width(size) - 1 }));
  if (!withinWidth || !shape.has(size, hole)) return refuse('bad_hole', describeBadHole(hole));
  return accept({ shape: request.shape, size, hole });
}

export function describeBadHole([row, column]: Cell): string {
  return `Invalid empty cell position (${row},${column})`;
}

export function startBoard({ shape, size, hole }: Start): Board {
  const indexes = Array.from({ length: SHAPES[shape].width(size) }, (_, index) => index);
  const rows = indexes.map((row) =>
    indexes.map((column) => (SHAPES[shape].has(size, [row, column]) ? MARBLE : OFF_BOARD)).join(''),
  );
  return place({ shape, rows }, hole, HOLE);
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
  return board.rows.reduce((sum, row) => sum + row.split(MARBLE).length - 1, 0);
}

export function place(board: Board, [row, column]: Cell, piece: typeof MARBLE | typeof HOLE): Board {
  const rows = board.rows.map((text, index) =>
    index === row ? text.slice(0, column) + piece + text.slice(column + 1) : text,
  );
  return { shape: board.shape, rows };
}
