import type { Paint } from '../paint.ts';

export function renderPosition(boardText: string, score: number, paint: Paint): string[] {
  return [paint.board(boardText), `Score: ${score}`];
}

export function renderInvalidMove(reason: string): string {
  return `Invalid move. Play again. ${reason}`;
}
