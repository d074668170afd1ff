import type { Shape } from '../shape.ts';
import { cutFromSquare } from './square.ts';

/** An octagon. Its size is the length of a side. */
export const european: Shape = cutFromSquare((rowsOut, columnsOut, size) => rowsOut + columnsOut < size);
