import { accept, type Result } from '@pegroom/core';
import type { ErrorCode } from '@pegroom/protocol';
import type { Entry } from './events.ts';
import type { Decision } from './mode.ts';
import { applyEntry, type Room } from './room.ts';
import type { Seat } from './seats.ts';

/** The `seq` at which a request took effect. */
export type Outcome = Result<number, ErrorCode>;

export interface Wish {
  readonly cause?: Entry['cause'];
  /** Without it, the wish is only for the log to be read. */
  decide?(room: Room): Decision;
}

/** What a batch comes to, if its entries are committed. */
export interface Plan {
  readonly room: Room;
  readonly entries: readonly Entry[];
  readonly outcomes: Outcome[];
}

/** A token's ids are filed under its first stay in the seat, so they are still known if the seat comes back to it. */
export function causeOf({ id: seat, tokenHash = '', formerTokenHashes }: Seat, id: string): Entry['cause'] {
  const moves = formerTokenHashes && [...formerTokenHashes, tokenHash].indexOf(tokenHash);
  return { seat, moves, id };
}

export const keyOf = ({ seat, moves = 0, id }: NonNullable<Entry['cause']>): string => `${seat} ${moves} ${id}`;

/** Decides each wish on top of those before it. `applied` holds the `seq` of every command in the log, by its key. */
export function planBatch(
  start: Room,
  batch: readonly Wish[],
  applied: ReadonlyMap<string, number>,
  now: () => number,
): Plan {
  let room = start;
  const entries: Entry[] = [];
  const inBatch = new Map<string, number>();
  const outcomes = batch.map(({ cause, decide }): Outcome => {
    const firstAnswer = cause && (applied.get(keyOf(cause)) ?? inBatch.get(keyOf(cause)));
    if (firstAnswer) return accept(firstAnswer);
    const events = decide?.(room) ?? accept([]);
    if (!events.ok) return events;
    if (events.value.length === 0) return accept(room.seq);
    const entry: Entry = { seq: room.seq + 1, time: now(), cause, events: [...events.value] };
    room = applyEntry(room, entry);
    entries.push(entry);
    if (cause) inBatch.set(keyOf(cause), entry.seq);
    return accept(entry.seq);
  });
  return { room, entries, outcomes };
}
