import type { Writable } from 'node:stream';
import { WriteStream } from 'node:tty';
import { colorOf } from '@pegroom/core';
import { Chalk } from 'chalk';

const CHALK_LEVELS: Readonly<Record<number, 1 | 2 | 3>> = { 4: 1, 8: 2, 24: 3 };

/** Adds colour and changes no character. */
export interface Paint {
  code(code: string): string;
  board(text: string): string;
  strong(text: string): string;
}

/** Plain unless `output` is a terminal with colours. Node's answer to that takes `NO_COLOR` and `TERM` into account. */
export function paintFor(output: Writable): Paint {
  const chalk = new Chalk({ level: (output instanceof WriteStream && CHALK_LEVELS[output.getColorDepth()]) || 0 });
  return {
    code: (code) =>
      code.replace(/[A-Z]/g, (letter) => chalk.bgHex(colorOf(letter).fill).hex(colorOf(letter).ink)(letter)),
    board: (text) => text.replace(/[O_]/g, (cell) => (cell === 'O' ? chalk.cyan.bold(cell) : chalk.dim(cell))),
    strong: (text) => chalk.bold(text),
  };
}
