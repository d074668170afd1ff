import type { Kysely } from 'kysely';
import type { Entry } from '../rooms/events.ts';
import { activityOf, isWorthStoring } from './activity.ts';
import { inChunks, type LockedRooms } from './dialect.ts';
import { toRows } from './entries.ts';
import type { Tables } from './tables.ts';

/** Only `committed` wrote anything. A conflict: another writer came first. Gone: the room was deleted. */
export type Written = 'committed' | 'conflict' | 'gone';

export interface Append {
  readonly room: string;
  readonly entries: readonly Entry[];
}

async function isAnyTaken(db: Kysely<Tables>, { room, entries }: Append): Promise<boolean> {
  for (const chunk of inChunks(entries.map(({ seq }) => seq))) {
    const taken = db.selectFrom('entries').select('seq').where('room', '=', room).where('seq', 'in', chunk);
    if (await taken.limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** Skips entries whose `seq` is taken, and tells which rooms got any. */
async function insertEntries(db: Kysely<Tables>, appends: readonly Append[]): Promise<Set<string>> {
  const grown = new Set<string>();
  for (const chunk of inChunks(appends.flatMap(({ room, entries }) => toRows(room, entries)))) {
    const insert = db.insertInto('entries').values(chunk);
    const added = await insert
      .onConflict((conflict) => conflict.doNothing())
      .returning('room')
      .execute();
    for (const { room } of added) grown.add(room);
  }
  return grown;
}

/**
 * Appends to many locked rooms in one statement, and resolves with the appends that were written. Each is written whole
 * or not at all. Losing a race is routine between nodes, so it rolls nothing back, and costs the other rooms nothing.
 */
export async function appendAll(
  transaction: Kysely<Tables>,
  rooms: LockedRooms,
  appends: readonly Append[],
): Promise<Set<Append>> {
  const byRoom = new Map<string, Append>();
  for (const append of appends) {
    if (!rooms.has(append.room) || byRoom.has(append.room)) continue;
    // One row cannot be half inserted, so most moves need no look first.
    if (append.entries.length === 1 || !(await isAnyTaken(transaction, append))) byRoom.set(append.room, append);
  }
  const grown = await insertEntries(transaction, [...byRoom.values()]);
  const written = [...byRoom.values()].filter(({ room, entries }) => grown.has(room) || entries.length === 0);
  for (const { room, entries } of written) {
    const before = rooms.get(room);
    const activity = activityOf(entries, before);
    if (!before || !isWorthStoring(before, activity)) continue;
    await transaction.updateTable('rooms').set(activity).where('code', '=', room).execute();
    rooms.set(room, { ...before, ...activity });
  }
  return new Set(written);
}
