import { expect, test } from 'vitest';
import { entry, keysOf, rowsOf, storeWith, TIME } from '../testing/store-cases.ts';
import { temporaryFolder } from '../testing/test-server.ts';
import { copyRooms } from './copy.ts';
import { openEmbedded } from './embedded.ts';

async function place(...codes) {
  const db = await openEmbedded(await temporaryFolder());
  return { db, store: await storeWith(db, ...codes) };
}

test('a copy made again adds what is new, and takes back nothing', async () => {
  const [from, to] = [await place('A', 'B', 'C'), await place()];
  await from.store.recordHeartbeat('A', TIME);
  expect(await copyRooms(from.db, to.db)).toEqual({ copied: 3, alreadyThere: 0 });
  await from.store.append('A', [entry(2, 'a', { time: 2 * TIME })]);
  expect(await copyRooms(from.db, to.db)).toEqual({ copied: 1, alreadyThere: 2 });
  expect(await rowsOf(to.db)).toEqual(await rowsOf(from.db));
  await to.store.append('B', [entry(2)]);
  expect(await copyRooms(from.db, to.db)).toEqual({ copied: 0, alreadyThere: 3 });
  expect(await to.store.read('B', 0)).toHaveLength(2);
});

test.each([
  ['other moves', keysOf('B'), 'other'],
  ['another creator', { ...keysOf('B'), creator: 'other' }, 'a'],
  ['its code as a watch code', { ...keysOf('C'), watchCode: 'B' }, 'a'],
  ['its creator', { ...keysOf('C'), creator: 'by B' }, 'a'],
])('a room with %s is a clash, and nothing is copied', async (_what, keys, id) => {
  const [from, to] = [await place('A', 'B'), await place()];
  await to.store.create(keys, entry(1, id));
  const before = await rowsOf(to.db);
  await expect(copyRooms(from.db, to.db)).rejects.toThrow(/^Room B clashes.*Nothing was copied/);
  expect(await rowsOf(to.db)).toEqual(before);
});
