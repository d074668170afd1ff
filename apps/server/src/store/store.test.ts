import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { temporaryFolder, testServices } from '../testing/test-server.ts';
import { openEmbedded } from './embedded.ts';

const entry = (seq, id = 'a') => ({
  seq,
  time: 1_700_000_000_000,
  cause: { seat: 'p0', id },
  events: [{ type: 'undone' }],
});

test('every commit is synced to the write-ahead log', async () => {
  const { db } = await testServices();
  expect((await sql`PRAGMA journal_mode`.execute(db)).rows).toEqual([{ journal_mode: 'wal' }]);
  expect((await sql`PRAGMA synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
});

test('entries come back as written, whatever text they hold', async () => {
  const { store } = await testServices();
  const entries = [entry(1, "'; drop table entries; --"), entry(2, '\0\ud800李'), entry(10)];
  await store.append('ROOM', entries);
  expect(await store.read('ROOM', 0)).toEqual(entries);
  expect(await store.read('ROOM', 2)).toEqual(entries.slice(2));
});

test('a conflict writes nothing, and does not fail the rooms that shared its commit', async () => {
  const { store } = await testServices();
  await store.append('A', [entry(2)]);
  const written = await Promise.all([store.append('B', [entry(1)]), store.append('A', [entry(1), entry(2, 'late')])]);
  expect(written).toEqual(['committed', 'conflict']);
  expect([await store.read('A', 0), await store.read('B', 0)]).toEqual([[entry(2)], [entry(1)]]);
});

test('an unreadable entry is named without being quoted', async () => {
  const { db, store } = await testServices();
  await db.insertInto('entries').values({ room: 'A', seq: 7, body: '{"secret":BRGR' }).execute();
  await expect(store.read('A', 0)).rejects.toThrow(/^Entry 7 of a room's log is unreadable.$/);
});

test('data from a newer version is refused', async () => {
  const folder = await temporaryFolder();
  const { db } = await testServices(folder);
  await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(db);
  await expect(openEmbedded(folder)).rejects.toThrow('newer version');
});
