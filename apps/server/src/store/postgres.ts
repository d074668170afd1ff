import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { expectThisFormat, migrate } from './migrations.ts';
import type { Tables } from './tables.ts';

export interface Timeouts {
  /** For a connection, a statement, or a node that has frozen while it holds rooms' locks. */
  readonly answerMs: number;
  /** For a database that cannot even say that it has timed out. */
  readonly silenceMs: number;
}

const SERVING: Timeouts = { answerMs: 4000, silenceMs: 5000 };
/** Migrations, copies and backups take as long as their data. */
const NONE: Timeouts = { answerMs: 0, silenceMs: 0 };

/** A stray / ? or # in a password would turn its pieces into a host or a database, which errors then name. */
function checkUrl(url: string): void {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('its address does not begin with postgres://');
  if (!/^[^/]+\/\/[^/?#]*([/?][^@#]*)?$/.test(url)) {
    throw new Error('its address has a / ? # or @ that must be percent-encoded');
  }
}

/** pg's own `query_timeout` would hand the connection back to the pool, with the statement still under way. */
function hangUpAfter(silenceMs: number, { connection: { stream } }: pg.PoolClient): void {
  if (stream instanceof Socket) stream.setTimeout(silenceMs);
}

function connect(url: string, { answerMs, silenceMs }: Timeouts): Kysely<Tables> {
  const types = new pg.TypeOverrides();
  // Times are the only bigints, and fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'pegroom',
    // An ack promises that the move is on disk, whatever the database's default.
    options: '-c synchronous_commit=on',
    connectionTimeoutMillis: answerMs || SERVING.answerMs,
    statement_timeout: answerMs,
    idle_in_transaction_session_timeout: answerMs,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types,
  });
  const clients = new Set<pg.PoolClient>();
  // An error that nobody hears ends the process. The pool drops the client, and any statement on it rejects.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    clients.add(client.on('error', () => {}).once('end', () => clients.delete(client)));
    const { stream } = client.connection;
    stream.on('timeout', () => stream.destroy(new Error('The database did not answer in time.')));
  });
  pool.on('acquire', (client) => hangUpAfter(silenceMs, client));
  pool.on('release', (_error, client) => hangUpAfter(0, client));
  const end = (): Promise<void> => {
    for (const client of clients) hangUpAfter(silenceMs, client);
    return pool.end();
  };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: { connect: () => pool.connect(), end } }) });
}

async function expectUnicode(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII passes any bytes through.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding is ${encoding}, and not UTF8`);
}

/** For long jobs: no statement is timed. To `read` is to leave the format as it is. */
export async function openPostgresUntimed(url: string, purpose: 'read' | 'write'): Promise<Kysely<Tables>> {
  checkUrl(url);
  const db = connect(url, NONE);
  try {
    await expectUnicode(db);
    await (purpose === 'read' ? expectThisFormat(db) : migrate(db));
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** While the database is dead or hung, calls reject within seconds. Once it is back, they reconnect. */
export async function openPostgres(url: string, timeouts: Timeouts = SERVING): Promise<Kysely<Tables>> {
  await (await openPostgresUntimed(url, 'write')).destroy();
  return connect(url, timeouts);
}
