import type { Kysely } from 'kysely';
import { DamagedLog } from '../rooms/damaged-log.ts';
import { type Entry, entrySchema } from '../rooms/events.ts';
import { activityOf, isWorthStoring } from './activity.ts';
import type { LockedRooms } from './dialect.ts';
import { insertEntries } from './rows.ts';
import type { Tables } from './tables.ts';

/** Only `committed` wrote anything. A conflict: a code, the creator or a `seq` was taken. Gone: the room was deleted. */
export type Written = 'committed' | 'conflict' | 'gone';

export function toRows(room: string, entries: readonly Entry[]): Tables['entries'][] {
  return entries.map(({ seq, ...body }) => ({ room, seq, body: JSON.stringify(body) }));
}

export async function appendEntries(
  transaction: Kysely<Tables>,
  rooms: LockedRooms,
  room: string,
  entries: readonly Entry[],
): Promise<Written> {
  const before = rooms.get(room);
  if (!before) return 'gone';
  if (!(await insertEntries(transaction, room, toRows(room, entries)))) return 'conflict';
  const activity = activityOf(entries, before);
  if (isWorthStoring(before, activity)) {
    await transaction.updateTable('rooms').set(activity).where('code', '=', room).execute();
    rooms.set(room, { ...before, ...activity });
  }
  return 'committed';
}

export async function readEntries(db: Kysely<Tables>, room: string, afterSeq: number): Promise<Entry[]> {
  const rows = await db
    .selectFrom('entries')
    .select(['seq', 'body'])
    .where('room', '=', room)
    .where('seq', '>', afterSeq)
    .orderBy('seq')
    .execute();
  return rows.map(({ seq, body }) => {
    try {
      return entrySchema.parse({ ...JSON.parse(body), seq });
    } catch {
      throw new DamagedLog(room, seq);
    }
  });
}
