import { msg, str } from '@lit/localize';

/** Row and column, from 0. */
export type Cell = [row: number, column: number];

/** A board shape is data: which cells exist, and which directions jump. */
export interface Shape {
  /** `staggered` rows are each drawn half a cell left of the row above. */
  readonly lattice: 'square' | 'staggered';
  /** One step, in rows and columns. A jump is two steps. */
  readonly directions: readonly Readonly<Cell>[];
  readonly defaultSize: number;
  /** Rows in the board, and the most columns in one row. */
  width(size: number): number;
  /** Asked only about cells within the width. */
  has(size: number, cell: Cell): boolean;
  defaultHole(size: number): Cell;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A cell as people read it: from 1. */
export function describeCell([row, column]: Cell): string {
  return msg(str`row ${row + 1}, column ${column + 1}`);
}
