import type { GameKind, GameView } from '@pegroom/core';
import type { Headlines } from './headlines.ts';
import { mastermindHeadlines } from './mastermind.ts';
import { solitaireHeadlines } from './solitaire.ts';

export { awaitedCode } from './mastermind.ts';
export { marblesLeft } from './solitaire.ts';

/** The columns of a report that only one game fills. */
export interface OwnColumns {
  mastermind: 'contradictions';
  solitaire: 'marbles';
}

const HEADLINES = { mastermind: mastermindHeadlines, solitaire: solitaireHeadlines } satisfies Record<
  GameKind,
  unknown
>;

export function headlinesFor({ kind }: GameView): Headlines<GameView> {
  return HEADLINES[kind];
}
