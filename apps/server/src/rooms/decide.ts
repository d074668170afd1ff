import { accept, type Random, refuse } from '@pegroom/core';
import { type CommandRequest, playsOnBoard, SEAT_KEY_MINUTES, type Settings } from '@pegroom/protocol';
import type { RoomEvent } from './events.ts';
import type { Decision, Situation } from './mode.ts';
import { type Room, startPlay } from './room.ts';
import { hashToken, type Person, seatOf } from './seats.ts';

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

export function decideSeating({ seats, play }: Room, { tokenHash, name, keyHash }: Person, now: number): Decision {
  if (seatOf(seats, tokenHash)) return accept([]);
  const offered = seats.find(({ key }) => key !== undefined && key.hash === keyHash && now < key.expiresAt);
  if (offered) return accept([{ type: 'seatMoved', seat: offered.id, tokenHash }]);
  if (seats.some(({ formerTokenHashes }) => formerTokenHashes?.includes(tokenHash))) return MOVED;
  if (keyHash)
    return refuse(
      'not_allowed',
      `This link to a seat has been used or cancelled, or is over ${SEAT_KEY_MINUTES} minutes old. Make a new one.`,
    );
  const kind = play.vacancy(seats);
  if (!kind.ok) return kind;
  if (!name) return refuse('bad_request', 'Enter a name to take a seat.');
  return accept([{ type: 'seated', seat: { id: `p${seats.length}`, kind: kind.value, name, tokenHash } }]);
}

/** The first entry that a command's sender must have seen. */
function mustHaveSeen({ boardSeq, roundSeq }: Room, { command }: CommandRequest): number {
  if (playsOnBoard(command)) return boardSeq;
  return command.type === 'resign' || command.type === 'claim' ? roundSeq : 0;
}

export function decideCommand(room: Room, request: CommandRequest, situation: Situation): Decision {
  const { at, command } = request;
  const { actor } = situation;
  // The seat may have moved while the command waited for its turn.
  if (!room.seats.some(({ id, tokenHash }) => id === actor.id && tokenHash === actor.tokenHash)) return MOVED;
  if (at !== undefined && (at < mustHaveSeen(room, request) || at > room.seq)) {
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
