import { questionText } from '@pegroom/client';
import type { Step } from '@pegroom/protocol';
import { gameUi } from '../../games/index.ts';

/** A step that its author left untitled goes by its question or its game. */
export function stepTitle({ title, question, game }: Step): string {
  return title || (question ? questionText(question) : gameUi(game).title(game));
}
