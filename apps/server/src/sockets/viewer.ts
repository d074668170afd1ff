import { isDeepStrictEqual } from 'node:util';
import type { Entry } from '../rooms/events.ts';
import type { Audience, OwnView } from '../rooms/mode.ts';
import type { Room } from '../rooms/room.ts';
import { keysOf, type Seat, seatOf } from '../rooms/seats.ts';
import { ownViewFor } from '../rooms/view.ts';

/** What a socket came in with. Whoever came by the watch code has neither, and so can only ever watch. */
export interface Pass {
  readonly tokenHash?: string;
  readonly projectorKeyHash?: string;
}

/** A socket's place in a room, as the room stands. */
export interface Viewer extends Pass {
  readonly audience: Audience;
  readonly seat: Seat | undefined;
  readonly own: OwnView;
}

export function viewerIn(room: Room, { tokenHash, projectorKeyHash }: Pass): Viewer {
  const seat = tokenHash === undefined ? undefined : seatOf(room.seats, tokenHash);
  const isProjector = projectorKeyHash !== undefined && keysOf(room.seats).projector.includes(projectorKeyHash);
  const audience = seat?.kind ?? (isProjector ? 'projector' : 'spectator');
  return { tokenHash, projectorKeyHash, audience, seat, own: ownViewFor(room, seat) };
}

/** Whom a commit concerns apart from their audience. Without `students`, it may concern any of them. */
interface News {
  readonly tokens: ReadonlySet<string>;
  readonly students: ReadonlySet<string> | undefined;
}

/** The viewer after a commit, unless the patch for their audience is all that they need. */
export function viewerAfter(viewer: Viewer, room: Room, { tokens, students }: News): Viewer | undefined {
  const { seat, audience, tokenHash = '' } = viewer;
  if (tokens.has(tokenHash) || audience === 'projector') return viewerIn(room, viewer);
  if (seat?.kind !== 'student' || students?.has(seat.id) === false) return undefined;
  const own = ownViewFor(room, seat);
  return own.board || !isDeepStrictEqual(own, viewer.own) ? { ...viewer, own } : undefined;
}

/** The tokens of the seats that are new or have changed in any way. */
export function changedTokens(before: readonly Seat[], after: readonly Seat[]): Set<string> {
  const changed =
    before === after ? [] : after.flatMap((seat, index) => (seat === before[index] ? [] : [seat, before[index]]));
  return new Set(changed.flatMap((seat) => seat?.tokenHash ?? []));
}

/** The students who joined, voted or played alone, if nothing else happened. No other student's view can have changed. */
export function studentsConcerned(entries: readonly Entry[]): Set<string> | undefined {
  const students = new Set<string>();
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type === 'voted' || event.type === 'playedAlone') students.add(event.student);
    else if (event.type !== 'seated') return undefined;
  }
  return students;
}
