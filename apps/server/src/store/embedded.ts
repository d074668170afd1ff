import { existsSync } from 'node:fs';
import { copyFile, mkdir, open, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { AdvisedError, codeOf } from '../start-error.ts';
import { expectNotEmptied, isWalDamaged } from './damage.ts';
import { truncateWal } from './dialect.ts';
import { connectSqlite } from './libsql.ts';
import { expectThisFormat, migrate } from './migrations.ts';
import { dialectFor, openInWorker, openOnThisThread, type SqliteFile } from './sqlite.ts';
import type { Tables } from './tables.ts';

/** Tells the operator of a loss that does not stop the job. */
export type Warn = (message: string) => void;

/** On macOS, a sync reaches the disk only with `fullfsync`. Other systems ignore it. */
const DURABLE = ['PRAGMA synchronous = FULL', 'PRAGMA fullfsync = ON', 'PRAGMA journal_mode = WAL'];

export const storeFileIn = (folder: string): string => join(folder, 'pegroom.db');

/**
 * Keeps other servers out of a data folder, until the returned function is called. The lock is SQLite's, on an empty
 * file of its own, so the system drops it when the process dies and a backup can still read the games.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const lock = await connectSqlite(join(folder, 'pegroom.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new AdvisedError('another Pegroom server is using it', 'Stop that one, or choose another with --data.');
  }
  return () => void lock.close();
}

/** To be called before SQLite opens the folder's file, which destroys the signs of these losses. */
export async function checkFolder(folder: string, warn: Warn): Promise<void> {
  const file = storeFileIn(folder);
  await expectNotEmptied(file);
  if (!(await isWalDamaged(file))) return;
  await copyFile(`${file}-wal`, `${file}-wal.damaged`);
  warn(
    `${file}-wal is damaged, so the latest moves are lost and rooms have gone back to an earlier move. ` +
      'A copy is kept as pegroom.db-wal.damaged. Check the disk, and restore a backup if it is more recent.',
  );
}

/** The file gets its name once it has a header, so that a crash or a full disk never leaves one that seems emptied. */
async function createFile(file: string): Promise<void> {
  const draft = `${file}.new`;
  // It will hold secrets, so only its owner may read it.
  await writeFile(draft, '', { mode: 0o600 });
  const database = await connectSqlite(draft);
  try {
    database.exec(DURABLE.join('; '));
  } finally {
    database.close();
  }
  await rename(draft, file);
}

/** Makes the file shrink as rooms go. Rewriting it also drops what was left lying about without `secure_delete`. */
async function enableAutoVacuum(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ auto_vacuum: number }>`PRAGMA auto_vacuum`.execute(db);
  if (rows[0]?.auto_vacuum !== 0) return;
  await sql`PRAGMA auto_vacuum = FULL`.execute(db);
  // The copy is otherwise made in memory, however large.
  await sql`PRAGMA temp_store = FILE`.execute(db);
  await sql`VACUUM`.execute(db);
  await sql`PRAGMA temp_store = DEFAULT`.execute(db);
}

async function setUpConnection(opened: SqliteFile): Promise<void> {
  for (const sql of [...DURABLE, 'PRAGMA secure_delete = ON']) await opened.run({ sql });
}

/** SQLite in `folder`, set up so that a commit survives a crash or a power cut. A server gives it a thread of its own. */
export async function openEmbedded(folder: string, workerFile?: URL): Promise<Kysely<Tables>> {
  const file = storeFileIn(folder);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) await createFile(file);
  // SQLite would open a read-only file without a word.
  await (await open(file, 'r+')).close();
  const opened = workerFile ? openInWorker(file, workerFile, setUpConnection) : await openOnThisThread(file);
  try {
    await setUpConnection(opened);
    const db = new Kysely<Tables>({ dialect: dialectFor(opened) });
    // Kysely migrates SQLite outside any transaction, where a crash would leave half a format.
    await opened.run({ sql: 'BEGIN' });
    await migrate(db);
    await opened.run({ sql: 'COMMIT' });
    await enableAutoVacuum(db);
    // The last server may have died between deleting a room and this step.
    await truncateWal(db);
    return db;
  } catch (error) {
    await opened.run({ sql: 'ROLLBACK' }).finally(() => opened.close());
    throw error;
  }
}

/** For reading beside a running server. It neither locks the folder nor changes the format, and holds up no writer. */
export async function openEmbeddedToRead(folder: string): Promise<Kysely<Tables>> {
  const opened = await openOnThisThread(storeFileIn(folder));
  const db = new Kysely<Tables>({ dialect: dialectFor(opened) });
  try {
    for (const sql of ['PRAGMA busy_timeout = 10000', 'PRAGMA query_only = ON']) await opened.run({ sql });
    await expectThisFormat(db);
    return db;
  } catch (error) {
    await opened.close();
    throw error;
  }
}
