import type { Board } from './board.ts';
import { SHAPES } from './shapes/index.ts';

/** `O` is a marble and `_` a hole. No row ends in a space, and the last ends without a newline. */
export function boardToText({ shape, rows }: Board): string {
  const indent = (row: number): number => (SHAPES[shape].lattice === 'staggered' ? rows.length - 1 - row : 0);
  return rows.map((text, row) => ' '.repeat(indent(row)) + [...text].join(' ').trimEnd()).join('\n');
}
