import { roundHasEnded } from '@pegroom/client';
import { type Cell, firstMoves, type GameRecord } from '@pegroom/core';
import { type MastermindView, type Pointer, recordOf, type View } from '@pegroom/protocol';
import type { Arrow } from '../../boards/solitaire/jump-arrows.ts';
import { hintArrows } from '../../solver/hint-arrows.ts';

/** The board that a class is looking at, with what the teacher has drawn on it. */
export interface Scene {
  readonly record: GameRecord;
  readonly round?: MastermindView;
  readonly arrows: readonly Arrow[];
  readonly rings: readonly Cell[];
  readonly markedRows: readonly number[];
}

/** It is fit for the projector whoever's view it is made from: it has no code until the round has ended. */
export function sceneOf(view: View, { step, marks, hint }: Pointer = { marks: [] }): Scene {
  const game = view.lesson?.boards?.spotlight?.game ?? view.game;
  const whole = recordOf({ ...view, game });
  const record = step === undefined ? whole : firstMoves(whole, step);
  const isLive = step === undefined;
  return {
    record,
    round:
      game.kind === 'mastermind'
        ? {
            ...game,
            status: isLive ? game.status : 'playing',
            rows: game.rows.slice(0, step),
            secret: isLive && roundHasEnded({ game }) ? game.secret : undefined,
          }
        : undefined,
    arrows: [
      ...marks.flatMap((mark): Arrow[] => (mark.kind === 'arrow' ? [{ ...mark, kind: 'drawn' }] : [])),
      ...hintArrows(hint),
    ],
    rings: marks.flatMap((mark) => (mark.kind === 'hole' ? [mark.cell] : [])),
    markedRows: marks.flatMap((mark) => (mark.kind === 'row' ? [mark.row] : [])),
  };
}
