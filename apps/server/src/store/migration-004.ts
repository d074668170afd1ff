import { type Kysely, SqliteIntrospector, sql } from 'kysely';
import type { Tables } from './tables.ts';

/** Adds what several nodes need. Neither table holds anything of a game. */
export async function addNodes(db: Kysely<Tables>): Promise<void> {
  await sql`create table nodes (id text primary key, time bigint not null)`.execute(db);
  if (db.introspection instanceof SqliteIntrospector) return;
  // socket.io's Postgres adapter passes what is too long for NOTIFY through this, and empties it.
  await sql`create unlogged table long_messages (
    id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(db);
}
