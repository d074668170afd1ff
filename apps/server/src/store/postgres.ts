import { Kysely, PostgresDialect, sql } from 'kysely';
import { expectThisFormat, migrate } from './migrations.ts';
import { openPool, SERVING, type Timeouts } from './postgres-pool.ts';
import type { Tables } from './tables.ts';

/** Migrations, copies and backups take as long as their data. */
const NONE: Timeouts = { answerMs: 0, silenceMs: 0 };

/** A stray / ? or # in a password would turn its pieces into a host or a database, which errors then name. */
function checkUrl(url: string): void {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error('its address does not begin with postgres://');
  if (!/^[^/]+\/\/[^/?#]*([/?][^@#]*)?$/.test(url)) {
    throw new Error('its address has a / ? # or @ that must be percent-encoded');
  }
}

const MOST_CONNECTIONS = 10;

function connect(url: string, timeouts: Timeouts): Kysely<Tables> {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(url, timeouts, MOST_CONNECTIONS) }) });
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

export async function openPostgres(url: string, timeouts: Timeouts = SERVING): Promise<Kysely<Tables>> {
  await (await openPostgresUntimed(url, 'write')).destroy();
  return connect(url, timeouts);
}
