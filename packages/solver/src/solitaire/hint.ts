import { type Board, type Jump, playJumps } from '@pegroom/core';
import { solveBoard } from './best-finish.ts';

export interface JumpHint {
  /** The jump to play, and how the game goes on from there. Empty if no jump remains. */
  readonly line: readonly Jump[];
  /** The marbles left at the end of the line. */
  readonly best: number;
  /** Whether no way of playing leaves fewer. */
  readonly proven: boolean;
}

/** Given the line of the hint before, someone who follows every hint is never offered a worse finish than the last. */
export function hintJump(board: Board, earlier: readonly Jump[] = [], budgetMs = 1000): JumpHint {
  const known = [earlier, earlier.slice(1)].find((line) => playJumps(board, line).ok);
  const { best, proven, line } = solveBoard(board, budgetMs, { line: known });
  return { line, best, proven };
}
