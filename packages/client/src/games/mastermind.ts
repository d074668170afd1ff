import { msg, str } from '@lit/localize';
import { isEnded, type MastermindView } from '@pegroom/core';
import { playerAs, type View } from '@pegroom/protocol';
import { nameOf } from '../players.ts';
import { isOnTurn } from '../turn.ts';
import type { Headlines } from './headlines.ts';

/** The Mastermind command that is this viewer's to send now, if any. */
export function awaitedCode(view: View): 'setCode' | 'guess' | undefined {
  if (view.game.kind !== 'mastermind' || !isOnTurn(view)) return undefined;
  return view.game.status === 'setting' ? 'setCode' : 'guess';
}

function roundOutcome(view: View, { status, rows }: MastermindView): string {
  const count = rows.length;
  if (status !== 'won')
    return count === 1 ? msg('The code held for 1 guess') : msg(str`The code held for ${count} guesses`);
  const { lesson, you } = view;
  const isOwn = !!you.standing?.game || ((lesson?.boards ?? you.bestGame) !== undefined && you.role === 'student');
  if (view.settings.mode === 'class' && !isOwn)
    return count === 1
      ? msg('The class broke the code in 1 guess')
      : msg(str`The class broke the code in ${count} guesses`);
  const breaker = playerAs(view, 'breaker');
  if (isOwn || breaker?.id === view.you.id)
    return count === 1 ? msg('You broke the code in 1 guess') : msg(str`You broke the code in ${count} guesses`);
  const name = nameOf(breaker);
  return count === 1
    ? msg(str`${name} broke the code in 1 guess`)
    : msg(str`${name} broke the code in ${count} guesses`);
}

/** The shared board gave its code away when own boards ended, so its status is not the round's result. */
function afterOwnBoards(view: View, shared: MastermindView, solved: number): string | undefined {
  if (shared.status !== 'lost') return undefined;
  const own = view.you.bestGame;
  if (own?.kind === 'mastermind' && own.status === 'won') return roundOutcome(view, own);
  if (solved === 0) return msg('Nobody broke the code');
  return solved === 1 ? msg('1 student broke the code') : msg(str`${solved} students broke the code`);
}

function current(view: View, game: MastermindView): string {
  const { lesson, settings } = view;
  if (lesson?.boards?.status === 'playing' && game.status === 'lost')
    return 'guesses' in settings.game && game.rows.length < settings.game.guesses
      ? msg('You gave up')
      : msg('You are out of guesses');
  if (isEnded(game.status)) return roundOutcome(view, game);
  const isSetting = game.status === 'setting';
  if (isOnTurn(view)) return isSetting ? msg('Set a secret code') : msg('Your turn: break the code');
  const player = playerAs(view, isSetting ? 'maker' : 'breaker');
  if (!player) return msg('Waiting for an opponent');
  return isSetting ? msg(str`${nameOf(player)} is setting a code`) : msg(str`${nameOf(player)} is guessing`);
}

export const mastermindHeadlines: Headlines<MastermindView> = { current, afterOwnBoards };
