import { msg, str } from '@lit/localize';
import type { Jump } from '@pegroom/core';
import { goalAfter, type LosingJump } from '@pegroom/solver';
import { describeJump } from '@pegroom/words';
import { html } from 'lit';
import type { Attempts, Findings, GameMistakes, Mistake } from '../game-lesson.ts';
import { positionOf, solverJob } from './solver.ts';
import type { Solitaire } from './types.ts';
import './solitaire-board.ts';

const BUDGET_MS = 30_000;

/** The jump that lost the most games, wherever the other marbles stood. The example is the game that it lost soonest. */
export function commonestLoss(
  { given, games }: Pick<Attempts<Solitaire>, 'given' | 'games'>,
  losing: readonly LosingJump[],
): Findings<Solitaire> {
  const byJump = new Map<string, Mistake<Solitaire>>();
  for (const [attempt, index] of losing.entries()) {
    const moves = typeof index === 'number' ? given + index : -1;
    const jump = games[attempt]?.jumps[moves];
    if (!jump) continue;
    const key = `${jump.from} ${jump.to}`;
    const earlier = byJump.get(key);
    const own = { attempt, moves, marks: [{ kind: 'arrow', ...jump } as const] };
    const example = earlier && earlier.moves <= moves ? earlier : own;
    byJump.set(key, { ...example, students: (earlier?.students ?? 0) + 1 });
  }
  const [mistake] = [...byJump.values()].sort((a, b) => b.students - a.students || a.moves - b.moves);
  return { mistake, unsettled: losing.filter((index) => index === 'unknown').length };
}

export const mistakes: GameMistakes<Solitaire> = {
  find: solverJob(async (solver, attempts: Attempts<Solitaire>, onProgress) => {
    const { settings: start, given, games } = attempts;
    const jumps = games[0]?.jumps.slice(0, given) ?? [];
    const own = games.map((game) => game.jumps.slice(given));
    const goal = goalAfter(start.goal, jumps);
    return commonestLoss(
      attempts,
      await solver.findLosingJumps(positionOf({ start, jumps }), own, BUDGET_MS, goal, onProgress),
    );
  }),
  describe({ moves }, start, { jumps }) {
    const losing: Jump[] = jumps.slice(moves, moves + 1);
    return html`
      <p>${msg(str`Losing the game with the jump from ${losing.map(describeJump).join('')}.`)}</p>
      <solitaire-board class="example-board" use="picture" aria-hidden="true" .start=${start} .jumps=${jumps.slice(0, moves)} .arrows=${losing.map((jump) => ({ ...jump, kind: 'mistake' }))}></solitaire-board>
    `;
  },
  describeNone: () => msg('Nobody made a jump that lost the game.'),
};
