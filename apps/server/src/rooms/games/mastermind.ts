import { msg } from '@lit/localize';
import {
  accept,
  hasEnded,
  orThrow,
  parseCode,
  playGuess,
  type Round,
  refuse,
  setSecret,
  statusOf,
} from '@pegroom/core';
import type { Command, MastermindView } from '@pegroom/protocol';
import type { RoomEvent } from '../events.ts';
import type { Decision } from '../mode.ts';

export function decideMastermind(round: Round, command: Command): Decision {
  if (command.type === 'resign') {
    return statusOf(round) === 'playing'
      ? accept([{ type: 'gaveUp' }])
      : refuse('illegal_move', msg('There is no code to give up on.'));
  }
  if (command.type !== 'setCode' && command.type !== 'guess') {
    return refuse('illegal_move', `This room plays Mastermind, which has no ${command.type}.`);
  }
  const code = parseCode(round.rules, command.code);
  if (!code.ok) return refuse('illegal_move', code.error.message);
  const isGuess = command.type === 'guess';
  const played = isGuess ? playGuess(round, code.value) : setSecret(round, code.value);
  if (!played.ok) return refuse('illegal_move', played.error.message);
  return accept([isGuess ? { type: 'guessed', guess: code.value } : { type: 'codeSet', secret: code.value }]);
}

export function applyMastermind(round: Round, event: RoomEvent): Round {
  if (event.type === 'codeSet') return orThrow(setSecret(round, event.secret));
  if (event.type === 'guessed') return orThrow(playGuess(round, event.guess));
  return event.type === 'gaveUp' && !hasEnded(round) ? { ...round, isGivenUp: true } : round;
}

export function viewMastermind(round: Round, viewerSetTheCode: boolean): MastermindView {
  const mayKnowSecret = round.secret !== undefined && (viewerSetTheCode || hasEnded(round));
  return {
    kind: 'mastermind',
    status: statusOf(round),
    rows: round.rows.map(({ guess, black, white }) => ({ guess, black, white })),
    ...(mayKnowSecret && { secret: round.secret }),
  };
}
