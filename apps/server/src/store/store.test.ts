import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { entry, storeWith } from '../testing/store-cases.ts';
import { temporaryFolder, testServices } from '../testing/test-server.ts';
import { lockFolder, openEmbedded, storeFileIn } from './embedded.ts';

async function bytesIn(folder) {
  const files = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), 'latin1')));
  return files.join('');
}

test('every commit is synced to the write-ahead log', async () => {
  const { db } = await testServices();
  expect((await sql`PRAGMA journal_mode`.execute(db)).rows).toEqual([{ journal_mode: 'wal' }]);
  expect((await sql`PRAGMA synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
  expect((await sql`PRAGMA fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
});

test('a deleted room leaves the files at once', async () => {
  const folder = await temporaryFolder();
  const store = await storeWith(await openEmbedded(folder), 'KM3T9X', 'OTHER');
  await store.append('KM3T9X', [entry(2, 'Okafor'), entry(3, 'Okafor'.repeat(2000))]);
  const traces = async () => new Set((await bytesIn(folder)).match(/KM3T9X|Okafor/g));
  expect((await traces()).size).toBe(2);
  await store.delete('KM3T9X');
  expect((await traces()).size).toBe(0);
});

test('the disk comes back, and then the copies go that SQLite left where it moved rows from', async () => {
  const folder = await temporaryFolder();
  const codes = Array.from({ length: 200 }, (_, n) => `R${(n * 7919) % 1000}Z`);
  const store = await storeWith(await openEmbedded(folder), ...codes);
  for (let seq = 2; seq < 40; seq++) await Promise.all(codes.map((code) => store.append(code, [entry(seq, code)])));
  await store.delete('NONE');
  const { size } = await stat(storeFileIn(folder));
  const deleted = codes.filter((_, n) => n % 4);
  await Promise.all(deleted.map((code) => store.delete(code)));
  expect((await stat(storeFileIn(folder))).size).toBeLessThan(0.8 * size);
  await store.finishDeleting();
  const bytes = await bytesIn(folder);
  expect(codes.filter((code) => !bytes.includes(code))).toEqual(deleted);
});

test('a room deleted during a backup leaves the files afterwards', async () => {
  const folder = await temporaryFolder();
  const store = await storeWith(await openEmbedded(folder), 'KM3T9X');
  const reader = new Database(storeFileIn(folder));
  onTestFinished(() => void reader.close());
  reader.exec('BEGIN; SELECT * FROM rooms');
  await store.delete('KM3T9X');
  expect((await bytesIn(folder)).includes('KM3T9X')).toBe(true);
  reader.exec('COMMIT');
  await store.finishDeleting();
  expect((await bytesIn(folder)).includes('KM3T9X')).toBe(false);
});

test.each([
  ['an append', (store) => store.append('KM3T9X', [entry(2, 'refused')])],
  ['a heartbeat', (store) => store.recordHeartbeat('KM3T9X', 1)],
  ['a probe', (store) => store.probe()],
  ['a deletion', (store) => store.delete('KM3T9X')],
  ['a rewrite', (store) => store.finishDeleting()],
])('writes resume after another program’s lock has refused %s', async (_, write) => {
  const folder = await temporaryFolder();
  const store = await storeWith(await openEmbedded(folder), 'KM3T9X', 'OTHER');
  await store.delete('OTHER');
  const rival = new Database(storeFileIn(folder));
  onTestFinished(() => void rival.close());
  rival.exec('BEGIN IMMEDIATE');
  await expect(write(store)).rejects.toThrow('database is locked');
  expect(await store.read('KM3T9X', 0)).toHaveLength(1);
  rival.exec('ROLLBACK');
  expect(await store.append('KM3T9X', [entry(2, 'stored')])).toBe('committed');
  expect(await store.read('KM3T9X', 1)).toEqual([entry(2, 'stored')]);
});

test('a folder has one holder at a time, within one process too', async () => {
  const folder = await temporaryFolder();
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow('another Pegroom server');
  unlock();
  (await lockFolder(folder))();
});
