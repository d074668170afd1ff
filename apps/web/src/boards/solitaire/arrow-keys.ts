import type { Cell } from '@pegroom/core';
import type { Geometry } from './geometry.ts';

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where an arrow key leads from `cell`: the same cell at an edge, and nowhere for any other key. */
export function cellAfterKey({ cells }: Geometry, cell: Cell, key: string): Cell | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const [row, column] = [cell[0] + step[0], cell[1] + step[1]];
  const miss = (other: Cell): number => Math.abs(other[1] - column);
  // Up or down past the end of a shorter row lands on that row's nearest cell.
  return cells.filter((other) => other[0] === row).sort((a, b) => miss(a) - miss(b))[0] ?? cell;
}
