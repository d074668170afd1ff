import type { Settings } from '@pegroom/protocol';
import { startClass } from './class/class.ts';
import type { Entry, RoomEvent, Seat } from './events.ts';
import { startMatch } from './match/match.ts';
import type { Play } from './mode.ts';
import { startRun } from './run/run.ts';

/** What a room's log adds up to. */
export interface Room {
  readonly seq: number;
  /** The last entry that changed the board. A command sent before it was seen is stale. */
  readonly boardSeq: number;
  readonly settings: Settings;
  readonly watchCode: string;
  readonly seats: readonly Seat[];
  readonly play: Play;
}

export function startPlay(settings: Settings): Play {
  switch (settings.mode) {
    case 'match':
      return startMatch(settings);
    case 'run':
      return startRun(settings);
    case 'class':
      return startClass(settings);
  }
}

function applyEvent(room: Room, event: RoomEvent): Room {
  if (event.type === 'seated') return { ...room, seats: [...room.seats, event.seat] };
  return { ...room, boardSeq: room.seq, play: room.play.apply(event) };
}

export function applyEntry(room: Room, { seq, events }: Entry): Room {
  return events.reduce(applyEvent, { ...room, seq });
}

export function replay(log: readonly Entry[]): Room {
  const opened = log[0]?.events[0];
  if (opened?.type !== 'opened') throw new Error("The log does not begin with the room's opening.");
  const { settings, watchCode } = opened;
  return log.reduce(applyEntry, { seq: 0, boardSeq: 0, settings, watchCode, seats: [], play: startPlay(settings) });
}

export function seatOf({ seats }: Room, tokenHash: string): Seat | undefined {
  return seats.find((seat) => seat.tokenHash === tokenHash);
}

export function isComputer(seat: Seat): boolean {
  return seat.tokenHash === undefined;
}
