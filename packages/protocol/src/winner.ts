import type { Forfeit, Side } from './view.ts';

/** Of a match that is over. With one round only the maker can score, so the points name no winner. */
export function winnerOf(
  rounds: number,
  [first, second]: readonly [number, number],
  forfeit?: Forfeit,
): Side | undefined {
  if (forfeit) return forfeit.loser === 0 ? 1 : 0;
  if (first === second || rounds === 1) return undefined;
  return first > second ? 0 : 1;
}
