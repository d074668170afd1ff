import type { Player, View } from '@pegroom/protocol';

export { roundHasEnded } from '@pegroom/protocol';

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

export function rematchOfferer({ rematchOffer, players }: View): Player | undefined {
  return rematchOffer === undefined ? undefined : players[rematchOffer];
}
