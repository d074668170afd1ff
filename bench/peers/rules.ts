import type { Move } from '../live/dialect.ts';

// English solitaire on a flat array, which is the cheapest state for the frameworks to track and to send.

const WIDTH = 7;
const [OFF_BOARD, HOLE, MARBLE] = [0, 1, 2];

export function startCells(): number[] {
  return Array.from({ length: WIDTH * WIDTH }, (_, index) => {
    const [down, right] = [Math.abs(Math.floor(index / WIDTH) - 3), Math.abs((index % WIDTH) - 3)];
    if (down > 1 && right > 1) return OFF_BOARD;
    return down + right === 0 ? HOLE : MARBLE;
  });
}

/** Changes the cells in place, unless the move is illegal. */
export function playOn(cells: Record<number, number>, move: Move): boolean {
  if (move.type === 'restart') {
    for (const [index, cell] of startCells().entries()) if (cells[index] !== cell) cells[index] = cell;
    return true;
  }
  const [down, right] = [move.to[0] - move.from[0], move.to[1] - move.from[1]];
  const [from, to] = [move.from[0] * WIDTH + move.from[1], move.to[0] * WIDTH + move.to[1]];
  const over = (from + to) / 2;
  if (down * right !== 0 || Math.abs(down + right) !== 2) return false;
  if (cells[from] !== MARBLE || cells[over] !== MARBLE || cells[to] !== HOLE) return false;
  cells[from] = HOLE;
  cells[over] = HOLE;
  cells[to] = MARBLE;
  return true;
}
