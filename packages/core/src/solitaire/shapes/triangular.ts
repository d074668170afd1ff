import type { Shape } from '../shape.ts';

/** Its size is the length of the bottom row. Row `i` holds the columns 0 to `i`. */
export const triangular: Shape = {
  lattice: 'staggered',
  directions: [
    [-1, -1],
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  defaultSize: 5,
  width: (size) => size,
  has: (_size, [row, column]) => column <= row,
  defaultHole: () => [0, 0],
};
