import { awaitedCode, hasFinalScore, nameOf, playsTheBoard, roundHasEnded, roundOutcome } from '@pegroom/client';
import { counted } from '@pegroom/core';
import type { MastermindView, SolitaireView, View } from '@pegroom/protocol';

const HOW_TO_ENTER = 'Tap the colours, or type their letters.';

function afterRound(view: View, game: MastermindView): string {
  const last = view.results?.[view.results.length - 1];
  if (!last) return 'The code is at the top of the board.';
  if (hasFinalScore(view)) return `${roundOutcome(view, game)}.`;
  const maker = view.players[last.maker];
  const scorer = maker?.id === view.you.id ? 'You score' : `${nameOf(maker)} scores`;
  return `${scorer} ${counted(last.points, 'point')} as the maker.`;
}

function mastermindDetail(view: View, game: MastermindView, guesses: number): string {
  if (roundHasEnded(view)) return afterRound(view, game);
  const awaited = awaitedCode(view);
  if (!awaited && view.match && view.players.length < 2) return 'The match goes on as soon as someone joins.';
  if (game.status === 'setting') return awaited ? HOW_TO_ENTER : 'The guessing starts once it is set.';
  const help = awaited && game.rows.length === 0 ? HOW_TO_ENTER : 'Black: right place. White: wrong place.';
  return `Guess ${game.rows.length + 1} of ${guesses}. ${help}`;
}

function solitaireDetail(view: View, { status, jumps }: SolitaireView): string {
  if (status === 'over') return `No jump remains after ${counted(jumps.length, 'jump')}.`;
  if (!playsTheBoard(view)) return `${nameOf(view.players[0])} is playing.`;
  return jumps.length === 0 ? 'Jump a marble over a neighbour, into a hole.' : 'Leave as few as you can.';
}

/** The line under the headline. */
export function detailOf(view: View): string {
  const { game, settings } = view;
  if (game.kind === 'solitaire') return solitaireDetail(view, game);
  return mastermindDetail(view, game, settings.game.kind === 'mastermind' ? settings.game.guesses : 0);
}
