import { accept, type Random, refuse } from '@pegroom/core';
import type { Command, CommandRequest, Settings } from '@pegroom/protocol';
import type { RoomEvent } from './events.ts';
import type { Decision, Situation } from './mode.ts';
import { type Room, startPlay } from './room.ts';
import { hashToken, type Person, seatOf } from './seats.ts';

/** They mean the same whatever has been played meanwhile. */
const NEVER_STALE: readonly Command['type'][] = ['resign', 'claim', 'list', 'offerSeat'];
const MOVED = refuse('not_allowed', 'This seat has moved to another device.');

export function decideOpening(
  creator: Required<Omit<Person, 'keyHash'>>,
  settings: Settings,
  watchCode: string,
  random: Random,
): RoomEvent[] {
  return [
    { type: 'opened', settings, watchCode },
    { type: 'seated', seat: { id: 'p0', kind: 'creator', name: creator.name, tokenHash: creator.tokenHash } },
    ...startPlay(settings).open(random),
  ];
}

export function decideSeating({ seats, play }: Room, { tokenHash, name, keyHash }: Person): Decision {
  if (seatOf(seats, tokenHash)) return accept([]);
  const offered = keyHash === undefined ? undefined : seats.find((seat) => seat.keyHash === keyHash);
  if (offered) return accept([{ type: 'seatMoved', seat: offered.id, tokenHash }]);
  if (seats.some(({ formerTokenHashes }) => formerTokenHashes?.includes(tokenHash))) return MOVED;
  if (keyHash) return refuse('not_allowed', 'This link to a seat has been used or cancelled. Make a new one.');
  const kind = play.vacancy(seats);
  if (!kind.ok) return kind;
  if (!name) return refuse('bad_request', 'Enter a name to take a seat.');
  return accept([{ type: 'seated', seat: { id: `p${seats.length}`, kind: kind.value, name, tokenHash } }]);
}

export function decideCommand(room: Room, { at, command }: CommandRequest, situation: Situation): Decision {
  const { actor } = situation;
  // The seat may have moved while the command waited for its turn.
  if (!room.seats.some(({ id, tokenHash }) => id === actor.id && tokenHash === actor.tokenHash)) return MOVED;
  if (at !== undefined && (at < room.boardSeq || at > room.seq) && !NEVER_STALE.includes(command.type)) {
    return refuse('stale', 'The board changed before your move arrived. Look again, then play.');
  }
  switch (command.type) {
    case 'offerSeat':
      return accept([{ type: 'seatOffered', seat: actor.id, keyHash: command.key && hashToken(command.key) }]);
    case 'list':
      if (actor.kind !== 'creator') return refuse('not_allowed', 'Only its creator can list a room.');
      return accept([{ type: 'listed', listed: command.listed }]);
    default:
      return room.play.decide(command, situation);
  }
}
