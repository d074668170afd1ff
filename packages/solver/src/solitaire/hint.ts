import { type Board, counted, type Jump, playJumps } from '@pegroom/core';
import { solveBoard } from './best-finish.ts';

export interface JumpHint {
  /** The jump to play, and how the game goes on from there. Empty if no jump remains. */
  readonly line: readonly Jump[];
  /** One sentence. */
  readonly reason: string;
}

/** Given the line of the hint before, someone who follows every hint is never offered a worse finish than the last. */
export function hintJump(board: Board, earlier: readonly Jump[] = [], budgetMs = 1000): JumpHint {
  const known = [earlier, earlier.slice(1)].find((line) => playJumps(board, line).ok);
  const { best, proven, line } = solveBoard(board, budgetMs, { line: known });
  if (line.length === 0) return { line, reason: 'No jump remains.' };
  if (best === 1) return { line, reason: 'This jump keeps a finish on one marble within reach.' };
  const standing = proven ? 'and no way of playing leaves fewer' : 'the fewest found in the time';
  return { line, reason: `This jump leads to a finish on ${counted(best, 'marble')}, ${standing}.` };
}
