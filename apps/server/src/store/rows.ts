import type { Kysely } from 'kysely';
import { inChunks } from './dialect.ts';
import type { Tables } from './tables.ts';

/** A key was taken. Throwing it rolls the transaction back. */
export class Conflict extends Error {}

export async function insertRows<Name extends keyof Tables>(
  db: Kysely<Tables>,
  table: Name,
  rows: readonly Tables[Name][],
): Promise<void> {
  for (const chunk of inChunks(rows)) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto<keyof Tables>(table)
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows !== BigInt(chunk.length)) throw new Conflict();
  }
}

export async function deleteRows(db: Kysely<Tables>, room: string): Promise<void> {
  await db.deleteFrom('rooms').where('code', '=', room).execute();
  for (const table of ['codes', 'entries', 'heartbeats'] as const) {
    await db.deleteFrom(table).where('room', '=', room).execute();
  }
}
