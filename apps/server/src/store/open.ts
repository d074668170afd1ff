import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Kysely } from 'kysely';
import { cannot } from '../start-error.ts';
import { openEmbedded } from './embedded.ts';
import { lockFolder } from './folder-lock.ts';
import type { Tables } from './tables.ts';

/** Where the games are. A database comes before a folder. */
export interface Place {
  readonly data?: string;
  readonly database?: string;
}

interface Opened {
  readonly db: Kysely<Tables>;
  /** To be called after `db` has been closed. */
  unlock(): void;
}

export const dataFolderOf = ({ data }: Place): string => resolve(data ?? envPaths('pegroom', { suffix: '' }).data);

async function openFolder(folder: string): Promise<Opened> {
  let unlock = (): void => {};
  try {
    unlock = await lockFolder(folder);
    return { db: await openEmbedded(folder), unlock };
  } catch (error) {
    unlock();
    throw cannot(`use the data folder ${folder}`, error, 'Choose another with --data.');
  }
}

export async function openStore(place: Place, purpose: 'serve' | 'read' | 'write'): Promise<Opened> {
  const url = place.database;
  if (url === undefined) return openFolder(dataFolderOf(place));
  const { openPostgres, openPostgresUntimed } = await import('./postgres.ts');
  try {
    return { db: await (purpose === 'serve' ? openPostgres(url) : openPostgresUntimed(url, purpose)), unlock() {} };
  } catch (error) {
    // The address is never quoted, because it may hold a password.
    throw cannot('use the database', error, 'Check --database.');
  }
}
