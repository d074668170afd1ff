import type { Kysely } from 'kysely';
import { type Entry, entrySchema } from '../rooms/events.ts';
import type { Tables } from './tables.ts';

export function toRows(room: string, entries: readonly Entry[]): Tables['entries'][] {
  return entries.map(({ seq, ...body }) => ({ room, seq, body: JSON.stringify(body) }));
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
      // The parser's own message would quote the entry, which may hold a secret.
      throw new Error(`Entry ${seq} of a room's log is unreadable.`);
    }
  });
}
