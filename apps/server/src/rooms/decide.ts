import { accept, type Random, refuse } from '@pegroom/core';
import type { CommandRequest, Settings } from '@pegroom/protocol';
import type { RoomEvent, Seat } from './events.ts';
import type { Decision } from './mode.ts';
import { type Room, seatOf, startPlay } from './room.ts';

export interface Person {
  readonly tokenHash: string;
  readonly name?: string;
}

export function decideOpening(
  creator: Required<Person>,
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

export function decideSeating(room: Room, { tokenHash, name }: Person): Decision {
  if (seatOf(room, tokenHash)) return accept([]);
  const kind = room.play.vacancy(room.seats);
  if (!kind.ok) return kind;
  if (!name) return refuse('bad_request', 'Enter a name to take a seat.');
  return accept([{ type: 'seated', seat: { id: `p${room.seats.length}`, kind: kind.value, name, tokenHash } }]);
}

export function decideCommand(room: Room, actor: Seat, { at, command }: CommandRequest, random: Random): Decision {
  if (at !== undefined && (at < room.boardSeq || at > room.seq)) {
    return refuse('stale', 'The board changed before your move arrived. Look again, then play.');
  }
  return room.play.decide(actor, command, random);
}
