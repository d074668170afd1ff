import { makeStart, orThrow, SHAPE_NAMES } from '@pegroom/core';
import { expect, test } from 'vitest';
import { cellAfterKey } from './arrow-keys.ts';
import { geometryOf } from './geometry.ts';

const boards = SHAPE_NAMES.flatMap((shape) => [2, 3, 6, 9].map((size) => [shape, size]));
const geometry = (shape, size) => geometryOf(orThrow(makeStart({ shape, size })));

test.each(boards)('on the %s board of size %i, no captured marble touches a marble in play', (shape, size) => {
  const { cells, centerOf, restingPlace } = geometry(shape, size);
  const resting = cells.slice(2).map((_, nth) => restingPlace(nth));
  const gaps = resting.map(
    ({ x, y, scale }) =>
      Math.min(...cells.map(centerOf).map((at) => Math.hypot(at.x - x, at.y - y))) - 0.4 * (1 + scale),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0);
  expect(resting.every(({ scale }) => scale > 0)).toBe(true);
});

test.each(boards)('on the %s board of size %i, the arrow keys reach every cell', (shape, size) => {
  const board = geometry(shape, size);
  const reached = new Set([board.cells[0]]);
  for (const cell of reached) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) reached.add(cellAfterKey(board, cell, key));
  }
  expect(reached.size).toBe(board.cells.length);
});
