import { msg, str } from '@lit/localize';
import { firstRowAgainst, knownRows } from '@pegroom/core';
import { html } from 'lit';
import type { Attempts, GameMistakes, Mistake } from '../game-lesson.ts';
import { pegRow } from './peg.ts';
import type { Mastermind } from './types.ts';
import './mastermind-board.ts';

/** The clue or row that the most students went against. The example is the shortest game that did. */
export function mostIgnored({ settings, given, games }: Attempts<Mastermind>): Mistake<Mastermind> | undefined {
  const clues = settings.clues?.length ?? 0;
  const byPlace: Mistake<Mastermind>[] = [];
  for (const [attempt, { rows }] of games.entries()) {
    for (const [place, known] of knownRows(settings, rows).entries()) {
      const from = Math.max(given, place - clues + 1);
      const wrong = rows.findIndex(({ guess }, row) => row >= from && firstRowAgainst(guess, [known]) !== undefined);
      if (wrong < 0) continue;
      const marked = [place < clues ? -1 - place : place - clues, wrong];
      const own = { attempt, moves: wrong + 1, marks: marked.map((row) => ({ kind: 'row', row }) as const) };
      const earlier = byPlace[place];
      const example = earlier && earlier.moves <= own.moves ? earlier : own;
      byPlace[place] = { ...example, students: (earlier?.students ?? 0) + 1 };
    }
  }
  return Object.values(byPlace).sort((a, b) => b.students - a.students)[0];
}

export const mistakes: GameMistakes<Mastermind> = {
  find: async (attempts) => ({ mistake: mostIgnored(attempts) }),
  describe({ marks, moves }, { clues = [] }, { rows }) {
    const row = marks[0]?.row ?? 0;
    const { guess = '', black = 0, white } = (row < 0 ? clues[-1 - row] : rows[row]) ?? {};
    const earned = white === undefined ? msg(str`${black} black`) : msg(str`${black} black, ${white} white`);
    return html`
      <p>${row < 0 ? msg(str`Guessing against clue ${-row}.`) : msg(str`Guessing against what row ${row + 1} had earned.`)}</p>
      <p class="with-pegs">${msg(html`For example, ${pegRow(rows[moves - 1]?.guess ?? '')} after ${pegRow(guess)} had earned ${earned}.`)}</p>
    `;
  },
  describeNone: () => msg('Every guess fitted the clues.'),
};
