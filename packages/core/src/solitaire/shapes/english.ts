import type { Shape } from '../shape.ts';
import { cutFromSquare } from './square.ts';

/** A cross. Its size is the width of an arm. */
export const english: Shape = cutFromSquare((rowsOut, columnsOut) => rowsOut === 0 || columnsOut === 0);
