import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { entry, storeCases, storeWith } from '../testing/store-cases.ts';
import { temporaryFolder } from '../testing/test-server.ts';
import { openEmbedded } from './embedded.ts';
import { openInWorker } from './sqlite.ts';

const built = pathToFileURL('dist/sqlite.js');

storeCases(async () => {
  const folder = await temporaryFolder();
  return () => openEmbedded(folder, built);
});

test("SQLite's error keeps its code, on which the operator's advice depends", async () => {
  const file = join(await temporaryFolder(), 'not.db');
  await writeFile(file, 'This is not a database.'.repeat(50));
  const opened = openInWorker(file, built);
  await expect(opened.run({ sql: 'select * from rooms' })).rejects.toMatchObject({ code: 'SQLITE_NOTADB' });
  await opened.close();
});

test('when every thread dies, each statement fails and the process goes on', async () => {
  const source =
    "import { parentPort } from 'node:worker_threads'; parentPort.on('message', () => { throw new Error('No luck'); });";
  const opened = openInWorker('unused', new URL(`data:text/javascript,${encodeURIComponent(source)}`));
  for (const sql of ['select 1', 'select 2']) await expect(opened.run({ sql })).rejects.toThrow('No luck');
  await opened.close();
});

/** The real worker, which dies at a statement that holds the word `crash`, or at the commit after one with `doomed`. */
const crashing = new URL(
  `data:text/javascript,${encodeURIComponent(`
    import { parentPort } from 'node:worker_threads';
    const on = parentPort.on.bind(parentPort);
    let isDoomed = false;
    parentPort.on = (event, listener) => on(event, (statement) => {
      if (statement?.sql.includes('crash') || (isDoomed && statement.sql === 'COMMIT')) throw new Error('No luck');
      isDoomed ||= statement?.sql.includes('doomed');
      listener(statement);
    });
    await import(${JSON.stringify(built.href)});`)}`,
);

test('a thread that dies is replaced by one that is as durable', async () => {
  const db = await openEmbedded(await temporaryFolder(), crashing);
  const store = await storeWith(db, 'A');
  await expect(sql`select 'crash'`.execute(db)).rejects.toThrow('No luck');
  expect(await store.append('A', [entry(2)])).toBe('committed');
  const { rows } = await sql`select * from pragma_synchronous, pragma_fullfsync, pragma_secure_delete`.execute(db);
  expect(rows).toEqual([{ synchronous: 2, fullfsync: 1, secure_delete: 1 }]);
});

test.each(['crash', 'doomed'])('a transaction is lost whole with its thread, and the next works (%s)', async (word) => {
  const db = await openEmbedded(await temporaryFolder(), crashing);
  const store = await storeWith(db, 'A');
  const deleting = db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('codes').execute();
    await sql`select ${sql.lit(word)}`.execute(transaction).catch(() => {});
    await transaction.deleteFrom('entries').execute();
  });
  await expect(deleting).rejects.toThrow('No luck');
  expect(await store.findByCode('A')).toBe('A');
  expect(await store.append('A', [entry(2)])).toBe('committed');
  expect(await store.read('A', 0)).toHaveLength(2);
});
