import { type Board, orThrow, playJumps, type SolitaireRecord, startBoard } from '@pegroom/core';

/** Where a game's jumps have led. */
export function positionOf({ start, jumps }: Pick<SolitaireRecord, 'start' | 'jumps'>): Board {
  return orThrow(playJumps(startBoard(start), jumps));
}
