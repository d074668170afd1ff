import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Kysely } from 'kysely';
import Database from 'libsql';
import { cannot } from '../start-error.ts';
import { type Copied, copyRooms } from './copy.ts';
import { openEmbedded, storeFileIn } from './embedded.ts';
import { dataFolderOf, openStore, type Place } from './open.ts';
import type { Tables } from './tables.ts';

type Use<Thing, Value> = (thing: Thing) => Promise<Value>;

async function withScratchFolder<Value>(parent: string, use: Use<string, Value>): Promise<Value> {
  const folder = await mkdtemp(join(parent, '.pegroom-'));
  return use(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
}

async function withStore<Value>(
  place: Place,
  purpose: 'read' | 'write',
  use: Use<Kysely<Tables>, Value>,
): Promise<Value> {
  const { db, unlock } = await openStore(place, purpose);
  return use(db).finally(() => db.destroy().finally(unlock));
}

/** Opening a folder would make an empty store there, and a mistyped name would pass for one with no games. */
function expectGamesIn(folder: string): void {
  if (!existsSync(storeFileIn(folder)))
    throw new Error(`There are no games in ${folder}. Name their folder with --data.`);
}

/** One read transaction, which holds up no writer. It neither locks the folder nor changes the format. */
function snapshot(folder: string, file: string): void {
  const database = new Database(storeFileIn(folder));
  try {
    database.exec('PRAGMA busy_timeout = 10000');
    database.prepare('VACUUM INTO ?').run([file]);
  } finally {
    database.close();
  }
}

async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Writes every room, as it is at one instant, to a new SQLite file. Servers may go on running. */
export async function backUp(place: Place, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists already. Give the backup a new name.`);
  if (!existsSync(dirname(resolve(file)))) throw new Error(`There is no folder ${dirname(resolve(file))}.`);
  if (place.database === undefined) expectGamesIn(dataFolderOf(place));
  // Beside the file and renamed last, so that no half-written backup ever bears its name.
  await withScratchFolder(dirname(resolve(file)), async (scratch) => {
    const draft = join(scratch, 'backup.db');
    if (place.database !== undefined) {
      await withStore(place, 'read', (from) => withStore({ data: scratch }, 'write', (to) => copyRooms(from, to)));
    }
    snapshot(place.database === undefined ? dataFolderOf(place) : scratch, draft);
    await chmod(draft, 0o600);
    await flush(draft);
    await rename(draft, file);
  });
}

/** A copy is opened, because a backup from an earlier version has to be migrated. */
async function openBackup(file: string, scratch: string): Promise<Kysely<Tables>> {
  try {
    await copyFile(file, storeFileIn(scratch));
    await chmod(storeFileIn(scratch), 0o600);
    const database = new Database(storeFileIn(scratch));
    try {
      database.exec('SELECT name FROM kysely_migration');
    } finally {
      database.close();
    }
    return await openEmbedded(scratch);
  } catch (error) {
    throw cannot(`read the backup ${file}`, error, 'Name a file that "pegroom backup" wrote.');
  }
}

/** Adds a backup's rooms to a folder or a database. */
export function restore(file: string, place: Place): Promise<Copied> {
  return withScratchFolder(tmpdir(), async (scratch) => {
    const from = await openBackup(file, scratch);
    return withStore(place, 'write', (to) => copyRooms(from, to)).finally(() => from.destroy());
  });
}

/** The folder's server must have stopped, or the moves that it went on to acknowledge would be left behind. */
export async function copyToDatabase({ data, database }: Place & { readonly database: string }): Promise<Copied> {
  expectGamesIn(dataFolderOf({ data }));
  return withStore({ data }, 'read', (from) => withStore({ database }, 'write', (to) => copyRooms(from, to)));
}
