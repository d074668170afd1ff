import { counted } from '@pegroom/core';
import { type MastermindView, type Player, playerAs, type View } from '@pegroom/protocol';
import { awaitedCode, roundHasEnded } from './turn.ts';

/** Isolated, so that a right-to-left name does not turn the sentence around it. */
export function nameOf(player: Pick<Player, 'name'> | undefined): string {
  return player ? `\u2068${player.name}\u2069` : 'Someone';
}

/** With one round only the maker can score, so the points name no fair winner. */
export function hasFinalScore({ match, forfeit }: View): boolean {
  return match?.over === true && (match.round > 1 || forfeit !== undefined);
}

function matchResult({ players, you, forfeit }: View, [first, second]: readonly [number, number]): string {
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  if (!forfeit && first === second) return `A draw, ${score}`;
  const winner = players[(forfeit ? forfeit.loser === 1 : first > second) ? 0 : 1];
  const wins = winner?.id === you.id ? 'You win the match' : `${nameOf(winner)} wins the match`;
  return forfeit ? wins : `${wins}, ${score}`;
}

/** Why a match ended early, if it did. */
export function forfeitOf({ forfeit, players, you }: View): string | undefined {
  if (!forfeit) return undefined;
  const loser = players[forfeit.loser];
  const deeds = { resigned: 'resigned', timeout: 'ran out of time', absent: 'stayed away too long' };
  return `${loser?.id === you.id ? 'You' : nameOf(loser)} ${deeds[forfeit.cause]}.`;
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
