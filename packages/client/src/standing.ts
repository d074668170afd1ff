import { counted } from '@pegroom/core';
import type { MastermindView, Player, SolitaireView, View } from '@pegroom/protocol';

/** Where things stand, in words for one viewer. */
export interface Standing {
  readonly headline: string;
  readonly detail: string;
}

/** Isolated, so that a right-to-left name does not turn the sentence around it. */
export function nameOf(player: Pick<Player, 'name'> | undefined): string {
  return player ? `\u2068${player.name}\u2069` : 'Someone';
}

export function hasFreeSeat({ settings, players }: View): boolean {
  return settings.mode === 'class' || (settings.mode === 'match' && players.length < 2);
}

export function playsTheBoard({ you }: View): boolean {
  return you.role !== 'spectator' && you.role !== 'student';
}

/** The Mastermind command that is this viewer's to send now, if any. */
export function awaitedCode({ you, game }: View): 'setCode' | 'guess' | undefined {
  if (game.kind !== 'mastermind') return undefined;
  if (game.status === 'setting' && ['maker', 'host'].includes(you.role)) return 'setCode';
  if (game.status === 'playing' && ['breaker', 'player', 'host'].includes(you.role)) return 'guess';
  return undefined;
}

function matchResult({ players, you }: View, [first, second]: readonly [number, number]): string {
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  if (first === second) return `A draw, ${score}`;
  const winner = players[first > second ? 0 : 1];
  return winner?.id === you.id ? `You win the match, ${score}` : `${nameOf(winner)} wins the match, ${score}`;
}

function endedRound(view: View, { status, rows }: MastermindView, breaker: Player | undefined): Standing {
  const guesses = counted(rows.length, 'guess', 'guesses');
  const who = view.settings.mode === 'class' ? 'The class' : breaker?.id === view.you.id ? 'You' : nameOf(breaker);
  const outcome = status === 'won' ? `${who} broke the code in ${guesses}` : `The code held for ${guesses}`;
  const last = view.results?.[view.results.length - 1];
  if (!view.match || !last) return { headline: outcome, detail: 'The code is at the top of the board.' };
  // With one round only the maker can score, so the points name no fair winner.
  if (view.match.over && view.match.round > 1)
    return { headline: matchResult(view, view.match.scores), detail: `${outcome}.` };
  const maker = view.players[last.maker];
  const scorer = maker?.id === view.you.id ? 'You score' : `${nameOf(maker)} scores`;
  return { headline: outcome, detail: `${scorer} ${counted(last.points, 'point')} as the maker.` };
}

function mastermindStanding(view: View, game: MastermindView, guesses: number): Standing {
  const withRole = (role: Player['role']): Player | undefined => view.players.find((player) => player.role === role);
  const [maker, breaker] = view.match ? [withRole('maker'), withRole('breaker')] : [view.players[0], view.players[0]];
  if (game.status === 'won' || game.status === 'lost') return endedRound(view, game, breaker);

  const progress = `Guess ${game.rows.length + 1} of ${guesses}`;
  const awaited = awaitedCode(view);
  if (awaited === 'setCode')
    return { headline: 'Set a secret code', detail: 'Tap the colours, or type their letters.' };
  if (awaited === 'guess') {
    const howTo =
      game.rows.length === 0
        ? '. Tap the colours, or type their letters.'
        : '. Black: right place. White: wrong place.';
    return { headline: 'Your turn: break the code', detail: progress + howTo };
  }
  const onTurn = game.status === 'setting' ? maker : breaker;
  if (!onTurn) return { headline: 'Waiting for an opponent', detail: 'The match goes on as soon as someone joins.' };
  if (game.status === 'setting')
    return { headline: `${nameOf(maker)} is setting a code`, detail: 'The guessing starts once it is set.' };
  return { headline: `${nameOf(breaker)} is guessing`, detail: `${progress}. Black: right place. White: wrong place.` };
}

function solitaireStanding(view: View, { status, score, jumps }: SolitaireView): Standing {
  const left = `${counted(score, 'marble')} left`;
  if (status === 'over') {
    return {
      headline: score === 1 ? 'One marble left. Perfect!' : `Game over: ${left}`,
      detail: `No jump remains after ${counted(jumps.length, 'jump')}.`,
    };
  }
  if (!playsTheBoard(view)) return { headline: left, detail: `${nameOf(view.players[0])} is playing.` };
  return {
    headline: left,
    detail: jumps.length === 0 ? 'Jump a marble over a neighbour, into a hole.' : 'Leave as few as you can.',
  };
}

export function standingOf(view: View): Standing {
  const { game, settings } = view;
  if (game.kind === 'solitaire') return solitaireStanding(view, game);
  return mastermindStanding(view, game, settings.game.kind === 'mastermind' ? settings.game.guesses : 0);
}
