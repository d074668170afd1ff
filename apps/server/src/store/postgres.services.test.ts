import { inspect } from 'node:util';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PASSWORD, query, startPostgres } from '../testing/services/postgres.ts';
import { sharedPostgres } from '../testing/services/shared-postgres.ts';
import { entry, rowsOf, storeCases, storeWith, TIME } from '../testing/store-cases.ts';
import { openStore } from './open.ts';
import { openPostgres } from './postgres.ts';

const postgres = sharedPostgres();
const IMPATIENT = { answerMs: 2600, silenceMs: 2800 };
const codes = Array.from({ length: 40 }, (_, n) => `R${n}`);
const outcomes = (writes) => Promise.all(writes.map((write) => write.catch(() => 'failed')));

storeCases(async () => {
  const url = await postgres().newDatabase();
  return () => openPostgres(url);
});

async function twoNodes() {
  const url = await postgres().newDatabase();
  const db = await openPostgres(url);
  return { url, db, one: await storeWith(db, ...codes), other: await storeWith(await openPostgres(url)) };
}

test('nodes that start together migrate once', async () => {
  const url = await postgres().newDatabase();
  await Promise.all(Array.from({ length: 6 }, async () => storeWith(await openPostgres(url))));
  const names = (await query(url, 'select name from kysely_migration order by name')).map(({ name }) => name);
  expect(names.slice(0, 3)).toEqual(['001-rooms-and-logs', '002-heartbeats', '003-activity']);
});

test("a commit waits for the disk, whatever the database's default", async () => {
  const url = await postgres().newDatabase();
  await query(url, `alter database ${url.split('/').at(-1)} set synchronous_commit = off`);
  const db = await openPostgres(url);
  onTestFinished(() => db.destroy());
  expect((await sql`show synchronous_commit`.execute(db)).rows).toEqual([{ synchronous_commit: 'on' }]);
});

test.each([
  ['?options=-c%20search_path%3Dpublic', ''],
  ['?application_name=a%20b&options=-c+search_path%3Dpublic+-c+synchronous_commit%3Doff', ''],
  ['', '-c search_path=public'],
])('options in an address ending %j or in PGOPTIONS %j apply, and commits stay durable', async (ending, variable) => {
  const url = await postgres().newDatabase();
  await query(url, `alter database ${url.split('/').at(-1)} set synchronous_commit = off`);
  vi.stubEnv('PGOPTIONS', variable);
  onTestFinished(() => void vi.unstubAllEnvs());
  const db = await openPostgres(url + ending);
  onTestFinished(() => db.destroy());
  const settings = sql`select current_setting('synchronous_commit') as sync, current_setting('search_path') as path`;
  expect((await settings.execute(db)).rows).toEqual([{ sync: 'on', path: 'public' }]);
});

test('a self-signed certificate is refused with the two settings that work', async () => {
  const secure = await startPostgres({ tls: true });
  onTestFinished(() => secure.destroy());
  const url = await secure.newDatabase();
  const open = (settings) => openStore({ database: `${url}?${settings}` }, 'serve').then(({ db }) => db.destroy());
  await expect(open('sslmode=require')).rejects.toThrow(/self-signed certificate.*sslrootcert=FILE.*sslmode=no-verify/);
  await open('sslmode=no-verify');
  await open(`sslmode=verify-full&sslrootcert=${secure.folder}/data/server.crt`);
});

test('two nodes that write the same rooms in opposite orders have one winner each time, and no deadlock', async () => {
  const { one, other } = await twoNodes();
  for (let seq = 2; seq < 8; seq++) {
    const write = (store, order, id) => Promise.all(order.map((code) => store.append(code, [entry(seq, id)])));
    const [first, second] = await Promise.all([write(one, codes, 'one'), write(other, codes.toReversed(), 'other')]);
    for (const [n, code] of codes.entries()) {
      expect([first[n], second.at(-1 - n)].sort()).toEqual(['committed', 'conflict']);
      expect(await one.read(code, seq - 1)).toEqual([entry(seq, first[n] === 'committed' ? 'one' : 'other')]);
    }
  }
  expect(postgres().output).not.toContain('deadlock');
});

test('a room deleted on one node keeps no row that another was writing', async () => {
  const { db, one, other } = await twoNodes();
  for (const code of codes) {
    const write = async () => {
      for (
        let seq = 2;
        (await Promise.all([other.append(code, [entry(seq)]), other.recordHeartbeat(code, TIME)]))[0] !== 'gone';
      )
        seq++;
    };
    await Promise.all([write(), one.delete(code)]);
  }
  expect(Object.values(await rowsOf(db)).flat()).toEqual([]);
});

test.each(['stop', 'kill'])('after a %s, calls are rejected, and then go on unaided with nothing lost', async (end) => {
  const { one } = await twoNodes();
  await one.append('R0', [entry(2)]);
  await postgres()[end]();
  const whileDown = await outcomes([one.append('R0', [entry(3)]), one.read('R0', 0), one.probe()]);
  await postgres().start();
  expect(whileDown).toEqual(['failed', 'failed', 'failed']);
  expect(await one.append('R0', [entry(3)])).toBe('committed');
  expect(await one.read('R0', 0)).toEqual([entry(1), entry(2), entry(3)]);
});

test('a database that hangs is given up on, and used again when it wakes', async () => {
  const store = await storeWith(await openPostgres(await postgres().newDatabase(), IMPATIENT), ...codes);
  postgres().freeze();
  onTestFinished(() => postgres().thaw());
  const writes = codes.map((code) => store.append(code, [entry(2)]));
  expect(new Set(await outcomes([...writes, store.read('R0', 0)]))).toEqual(new Set(['failed']));
  postgres().thaw();
  expect(await store.append('R0', [entry(2)])).toBe('committed');
});

// Were each of the forty writes to wait for its own timeout, the test would reach its own.
test('a group that waits for a lock fails as one', async () => {
  const url = await postgres().newDatabase();
  const store = await storeWith(await openPostgres(url, IMPATIENT), ...codes);
  const { db } = await openStore({ database: url }, 'write');
  onTestFinished(() => db.destroy());
  await db.transaction().execute(async (transaction) => {
    await sql`lock table entries`.execute(transaction);
    expect(new Set(await outcomes(codes.map((code) => store.append(code, [entry(2)]))))).toEqual(new Set(['failed']));
  });
  expect(await store.append('R0', [entry(2)])).toBe('committed');
});

test('a node that freezes inside a commit loses its locks', async () => {
  const { url, one } = await twoNodes();
  const frozen = await openPostgres(url, { answerMs: 500, silenceMs: 0 });
  onTestFinished(() => frozen.destroy());
  const transaction = await frozen.startTransaction().execute();
  await transaction.selectFrom('rooms').selectAll().forUpdate().execute();
  const written = await one.append('R0', [entry(2)]).finally(() =>
    transaction
      .rollback()
      .execute()
      .catch(() => {}),
  );
  expect(written).toBe('committed');
});

test('a database that cannot be used says why, and never with the password', async () => {
  const url = await postgres().newDatabase();
  const latin = await postgres().newDatabase("encoding 'LATIN1' template template0");
  for (const [database, words] of [
    [url.replace(PASSWORD, `${PASSWORD}x`), 'password authentication failed'],
    [url.replace(`:${PASSWORD}`, ''), 'PGPASSWORD'],
    [`${url}x`, 'does not exist'],
    [url.replace(PASSWORD, `1/${PASSWORD}`), 'percent-encoded'],
    [url.replace('postgres:', 'mysql:'), 'postgres://'],
    [url.replace(/:\d+\//, ':port/'), 'Invalid URL'],
    [latin, 'LATIN1'],
  ]) {
    const error = await openStore({ database }, 'serve').catch((error) => error);
    expect(error).toMatchObject({ name: 'StartError', message: expect.stringContaining(words) });
    expect(inspect(error, { depth: 9 })).not.toContain(PASSWORD);
  }
});
