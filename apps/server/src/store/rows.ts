import type { Kysely } from 'kysely';
import { inChunks } from './dialect.ts';
import type { Tables } from './tables.ts';

/** A key was taken. Throwing it rolls the transaction back. */
export class Conflict extends Error {}

/** Skips rows whose key is taken, and tells whether there were none. */
async function tryInsert<Name extends keyof Tables>(
  db: Kysely<Tables>,
  table: Name,
  rows: readonly Tables[Name][],
): Promise<boolean> {
  for (const chunk of inChunks(rows)) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto<keyof Tables>(table)
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows !== BigInt(chunk.length)) return false;
  }
  return true;
}

export async function insertRows<Name extends keyof Tables>(
  db: Kysely<Tables>,
  table: Name,
  rows: readonly Tables[Name][],
): Promise<void> {
  if (!(await tryInsert(db, table, rows))) throw new Conflict();
}

/**
 * Adds every entry of one locked room, or none. Losing a race is routine between nodes, so it rolls nothing back, and
 * costs the rooms that share the transaction nothing.
 */
export async function insertEntries(db: Kysely<Tables>, room: string, rows: Tables['entries'][]): Promise<boolean> {
  // One row cannot be half inserted, so most moves need no look first.
  for (const chunk of rows.length > 1 ? inChunks(rows) : []) {
    const seqs = chunk.map(({ seq }) => seq);
    const taken = db.selectFrom('entries').select('seq').where('room', '=', room).where('seq', 'in', seqs);
    if (await taken.limit(1).executeTakeFirst()) return false;
  }
  return tryInsert(db, 'entries', rows);
}

export async function deleteRows(db: Kysely<Tables>, room: string): Promise<void> {
  await db.deleteFrom('rooms').where('code', '=', room).execute();
  for (const table of ['codes', 'entries', 'heartbeats'] as const) {
    await db.deleteFrom(table).where('room', '=', room).execute();
  }
}
