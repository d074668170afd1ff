import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';

/**
 * Keeps other servers out of a data folder, until the returned function is called. The lock is SQLite's, on an empty
 * file of its own, so the system drops it when the process dies and a backup can still read the games.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, 'pegroom.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    const isHeld = error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY';
    throw isHeld ? new Error('another Pegroom server is using it') : error;
  }
  return () => void lock.close();
}
