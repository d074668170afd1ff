import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import type { Tables } from './tables.ts';

/** SQLite in `folder`, set up so that a commit survives a crash or a power cut. */
export async function openEmbedded(folder: string): Promise<Kysely<Tables>> {
  const file = join(folder, 'pegroom.db');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // The file holds secrets, so only its owner may read it. SQLite would also open a read-only one without a word.
  await (await open(file, 'a', 0o600)).close();
  const database = new Database(file);
  try {
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
    await migrate(db);
    return db;
  } catch (error) {
    database.close();
    throw error;
  }
}
