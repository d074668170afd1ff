import { msg, str } from '@lit/localize';
import { type MastermindView, type Player, playerAs, type View } from '@pegroom/protocol';
import { awaitedCode, roundHasEnded } from './turn.ts';

type Named = Pick<Player, 'name'> & Partial<Pick<Player, 'computer'>>;

/** The server names the computer in English. */
export function plainNameOf(player: Named | undefined): string {
  if (!player) return msg('Someone');
  return player.computer ? msg('Computer') : player.name;
}

/** Isolated, so that a right-to-left name does not turn the sentence around it. */
export function nameOf(player: Named | undefined): string {
  return player ? `\u2068${plainNameOf(player)}\u2069` : plainNameOf(player);
}

/** With one round only the maker can score, so the points name no fair winner. */
export function hasFinalScore({ match, forfeit }: View): boolean {
  return match?.over === true && (match.round > 1 || forfeit !== undefined);
}

function matchResult({ players, you, forfeit }: View, [first, second]: readonly [number, number]): string {
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  if (!forfeit && first === second) return msg(str`A draw, ${score}`);
  const winner = players[(forfeit ? forfeit.loser === 1 : first > second) ? 0 : 1];
  if (winner?.id === you.id) return forfeit ? msg('You win the match') : msg(str`You win the match, ${score}`);
  return forfeit ? msg(str`${nameOf(winner)} wins the match`) : msg(str`${nameOf(winner)} wins the match, ${score}`);
}

/** Why a match ended early, if it did. */
export function forfeitOf({ forfeit, players, you }: View): string | undefined {
  if (!forfeit) return undefined;
  const loser = players[forfeit.loser];
  const [isYou, name] = [loser?.id === you.id, nameOf(loser)];
  switch (forfeit.cause) {
    case 'resigned':
      return isYou ? msg('You resigned.') : msg(str`${name} resigned.`);
    case 'timeout':
      return isYou ? msg('You ran out of time.') : msg(str`${name} ran out of time.`);
    case 'absent':
      return isYou ? msg('You stayed away too long.') : msg(str`${name} stayed away too long.`);
  }
}

export function roundOutcome(view: View, { status, rows }: MastermindView): string {
  const count = rows.length;
  if (status !== 'won')
    return count === 1 ? msg('The code held for 1 guess') : msg(str`The code held for ${count} guesses`);
  if (view.settings.mode === 'class')
    return count === 1
      ? msg('The class broke the code in 1 guess')
      : msg(str`The class broke the code in ${count} guesses`);
  const breaker = playerAs(view, 'breaker');
  if (breaker?.id === view.you.id)
    return count === 1 ? msg('You broke the code in 1 guess') : msg(str`You broke the code in ${count} guesses`);
  const name = nameOf(breaker);
  return count === 1
    ? msg(str`${name} broke the code in 1 guess`)
    : msg(str`${name} broke the code in ${count} guesses`);
}

export function marblesLeft(count: number): string {
  return count === 1 ? msg('1 marble left') : msg(str`${count} marbles left`);
}

/** Where things stand, in a few words for this viewer. */
export function headlineOf(view: View): string {
  const { game, match } = view;
  if (game.kind === 'solitaire') {
    if (game.status === 'playing') return marblesLeft(game.score);
    return game.score === 1 ? msg('One marble left. Perfect!') : msg(str`Game over: ${game.score} marbles left`);
  }
  if (match && hasFinalScore(view)) return matchResult(view, match.scores);
  if (roundHasEnded(view)) return roundOutcome(view, game);
  const awaited = awaitedCode(view);
  if (awaited) return awaited === 'setCode' ? msg('Set a secret code') : msg('Your turn: break the code');
  const onTurn = playerAs(view, game.status === 'setting' ? 'maker' : 'breaker');
  if (!onTurn) return msg('Waiting for an opponent');
  return game.status === 'setting'
    ? msg(str`${nameOf(onTurn)} is setting a code`)
    : msg(str`${nameOf(onTurn)} is guessing`);
}
