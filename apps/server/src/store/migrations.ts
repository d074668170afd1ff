import { type Kysely, type Migration, Migrator } from 'kysely';
import type { Tables } from './tables.ts';

/** One per format version, in order. A released one is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms-and-logs': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('creator', 'text', (column) => column.notNull().unique())
        .execute();
      await schema
        .createTable('codes')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('room', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('entries')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_primary_key', ['room', 'seq'])
        .execute();
    },
  },
  '002-heartbeats': {
    async up({ schema }) {
      await schema
        .createTable('heartbeats')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.primaryKey())
        .addColumn('time', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('it was written by a newer version of Pegroom');
  }
  if (error) throw error;
}
