import { counted } from '@pegroom/core';
import type { MastermindView, Player, View } from '@pegroom/protocol';
import { awaitedCode, roundHasEnded } from './turn.ts';

/** Isolated, so that a right-to-left name does not turn the sentence around it. */
export function nameOf(player: Pick<Player, 'name'> | undefined): string {
  return player ? `\u2068${player.name}\u2069` : 'Someone';
}

/** In a run or a class, the creator does whatever the computer does not. */
function playerAs({ match, players }: View, role: 'maker' | 'breaker'): Player | undefined {
  return match ? players.find((player) => player.role === role) : players[0];
}

/** With one round only the maker can score, so the points name no fair winner. */
export function hasFinalScore({ match }: View): boolean {
  return match?.over === true && match.round > 1;
}

function matchResult({ players, you }: View, [first, second]: readonly [number, number]): string {
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  if (first === second) return `A draw, ${score}`;
  const winner = players[first > second ? 0 : 1];
  return winner?.id === you.id ? `You win the match, ${score}` : `${nameOf(winner)} wins the match, ${score}`;
}

export function roundOutcome(view: View, { status, rows }: MastermindView): string {
  const guesses = counted(rows.length, 'guess', 'guesses');
  const breaker = playerAs(view, 'breaker');
  const who = view.settings.mode === 'class' ? 'The class' : breaker?.id === view.you.id ? 'You' : nameOf(breaker);
  return status === 'won' ? `${who} broke the code in ${guesses}` : `The code held for ${guesses}`;
}

/** Where things stand, in a few words for this viewer. */
export function headlineOf(view: View): string {
  const { game, match } = view;
  if (game.kind === 'solitaire') {
    const left = `${counted(game.score, 'marble')} left`;
    if (game.status === 'playing') return left;
    return game.score === 1 ? 'One marble left. Perfect!' : `Game over: ${left}`;
  }
  if (match && hasFinalScore(view)) return matchResult(view, match.scores);
  if (roundHasEnded(view)) return roundOutcome(view, game);
  const awaited = awaitedCode(view);
  if (awaited) return awaited === 'setCode' ? 'Set a secret code' : 'Your turn: break the code';
  const onTurn = playerAs(view, game.status === 'setting' ? 'maker' : 'breaker');
  if (!onTurn) return 'Waiting for an opponent';
  return `${nameOf(onTurn)} is ${game.status === 'setting' ? 'setting a code' : 'guessing'}`;
}
