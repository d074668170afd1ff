import type { Cell, Shape } from '../shape.ts';

/**
 * A shape cut from a square of 3 by 3 blocks. `keeps` is told how many rows and columns a cell lies outside the
 * central block.
 */
export function cutFromSquare(keeps: (rowsOut: number, columnsOut: number, size: number) => boolean): Shape {
  const width = (size: number): number => 3 * size - 2;
  const outside = (size: number, index: number): number => Math.max(size - 1 - index, index - (2 * size - 2), 0);
  return {
    lattice: 'square',
    directions: [
      [-1, 0],
      [0, -1],
      [0, 1],
      [1, 0],
    ],
    defaultSize: 3,
    width,
    has: (size, [row, column]) => keeps(outside(size, row), outside(size, column), size),
    defaultHole(size): Cell {
      const center = Math.floor((width(size) - 1) / 2);
      return [center, center];
    },
  };
}
