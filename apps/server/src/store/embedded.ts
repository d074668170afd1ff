import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import Database from 'libsql';
import { scrub } from './dialect.ts';
import { LibsqlDialect } from './libsql-dialect.ts';
import { migrate } from './migrations.ts';
import type { Tables } from './tables.ts';

export const storeFileIn = (folder: string): string => join(folder, 'pegroom.db');

/** Makes the file shrink as rooms go. Rewriting it also drops what was left lying about without `secure_delete`. */
async function shrinkFromNowOn(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ auto_vacuum: number }>`PRAGMA auto_vacuum`.execute(db);
  if (rows[0]?.auto_vacuum !== 0) return;
  await sql`PRAGMA auto_vacuum = FULL`.execute(db);
  // The copy is otherwise made in memory, however large.
  await sql`PRAGMA temp_store = FILE`.execute(db);
  await sql`VACUUM`.execute(db);
  await sql`PRAGMA temp_store = DEFAULT`.execute(db);
}

/** SQLite in `folder`, set up so that a commit survives a crash or a power cut. */
export async function openEmbedded(folder: string): Promise<Kysely<Tables>> {
  const file = storeFileIn(folder);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // The file holds secrets, so only its owner may read it. SQLite would also open a read-only one without a word.
  await (await open(file, 'a', 0o600)).close();
  const database = new Database(file);
  try {
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
    const db = new Kysely<Tables>({ dialect: new LibsqlDialect(database) });
    // Kysely migrates SQLite outside any transaction, where a crash would leave half a format.
    database.exec('BEGIN');
    await migrate(db);
    database.exec('COMMIT');
    await shrinkFromNowOn(db);
    // The last server may have died between deleting a room and this step.
    await scrub(db);
    return db;
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    database.close();
    throw error;
  }
}
