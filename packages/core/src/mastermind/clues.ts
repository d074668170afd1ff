import { feedback } from './feedback.ts';
import type { Row } from './round.ts';

/** The index of the first row which shows that `guess` is not the code, if one does. */
export function firstRowAgainst(guess: string, rows: readonly Row[]): number | undefined {
  const index = rows.findIndex((row) => {
    const { black, white } = feedback(guess, row.guess);
    return black !== row.black || white !== row.white;
  });
  return index < 0 ? undefined : index;
}
