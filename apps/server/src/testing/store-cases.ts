import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../store/store.ts';
import { firstJump, guess } from './test-server.ts';

export const TIME = 1_700_000_000_000;
const HOUR = 3_600_000;

export const entry = (seq, id = 'a', more = {}) => ({
  seq,
  time: TIME,
  cause: { seat: 'p0', id },
  events: [{ type: 'undone' }],
  ...more,
});
export const keysOf = (code) => ({ code, watchCode: `W${code}`, creator: `by ${code}` });

export async function rowsOf(db) {
  const tables = ['rooms', 'codes', 'entries', 'heartbeats', 'checkpoints', 'command_digests'];
  const all = (table) => db.selectFrom(table).selectAll().orderBy(sql`1`).orderBy(sql`2`).execute();
  return Object.fromEntries(await Promise.all(tables.map(async (table) => [table, await all(table)])));
}

/** A store on `db`, with a room of one entry for each code. */
export async function storeWith(db, ...codes) {
  const store = new Store(db);
  onTestFinished(() => store.close());
  await Promise.all(codes.map((code) => store.create(keysOf(code), entry(1))));
  return store;
}

/** What both stores must do. `newPlace` makes an empty one, and resolves with a function that opens it. */
export function storeCases(newPlace) {
  async function setUp(...codes) {
    const open = await newPlace();
    const db = await open();
    return { open, db, store: await storeWith(db, ...codes) };
  }

  test('entries come back as written, whatever text they hold', async () => {
    const { store } = await setUp('A');
    const entries = [entry(2, "'; drop table entries; --"), entry(3, '\0\ud800李'), entry(10)];
    await store.append('A', entries);
    expect(await store.read('A', 1)).toEqual(entries);
    expect(await store.read('A', 3)).toEqual(entries.slice(2));
  });

  test('a room is found by either code or its creator, and none of them can be taken twice', async () => {
    const { store, db } = await setUp('A');
    const found = ['A', 'WA', 'B', 'A\0'].map((code) => store.findByCode(code));
    expect(await Promise.all([...found, store.findByCreator('by A')])).toEqual(['A', 'A', undefined, undefined, 'A']);
    const before = await rowsOf(db);
    for (const taken of [{ code: 'A' }, { code: 'WA' }, { watchCode: 'A' }, { creator: 'by A' }])
      expect(await store.create({ ...keysOf('B'), ...taken }, entry(1))).toBe('conflict');
    expect(await rowsOf(db)).toEqual(before);
  });

  test('a conflict writes nothing, and costs the rooms that shared its commit nothing', async () => {
    const { store, db } = await setUp('A', 'B');
    await store.append('A', [entry(3)]);
    const transactions = vi.spyOn(db, 'transaction');
    const written = await Promise.all([store.append('B', [entry(2)]), store.append('A', [entry(2), entry(3, 'late')])]);
    expect(written).toEqual(['committed', 'conflict']);
    expect([await store.read('A', 1), await store.read('B', 1)]).toEqual([[entry(3)], [entry(2)]]);
    expect(transactions).toHaveBeenCalledOnce();
  });

  test('once rooms share commits, the next one waits for company, and a lone write never waits', async () => {
    const { store, db } = await setUp('A', 'B');
    const transactions = vi.spyOn(db, 'transaction');
    vi.useFakeTimers({ toFake: ['performance', 'setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    vi.advanceTimersByTime(1e9);
    for (const seq of [2, 3]) await store.append('A', [entry(seq)]);
    await Promise.all([store.append('A', [entry(4)]), store.append('B', [entry(2)])]);
    const early = store.append('A', [entry(5)]);
    await store.read('A', 0);
    await new Promise(setImmediate);
    const late = store.append('B', [entry(3)]);
    vi.advanceTimersByTime(10);
    await Promise.all([early, late]);
    expect(transactions).toHaveBeenCalledTimes(4);
  });

  test('of two appends to one room in one commit, the first wins whole', async () => {
    const { store } = await setUp('A');
    const written = await Promise.all([store.append('A', [entry(2)]), store.append('A', [entry(2, 'b'), entry(3)])]);
    expect(written).toEqual(['committed', 'conflict']);
    expect(await store.read('A', 1)).toEqual([entry(2)]);
  });

  test('reads in the same instant each get their own tail, and a damaged room spoils no other', async () => {
    const { store, db } = await setUp('A', 'B', 'C');
    await store.append('A', [entry(2), entry(3)]);
    await db.insertInto('entries').values({ room: 'C', seq: 2, body: '{' }).execute();
    const seqsOf = async (room, afterSeq) => (await store.read(room, afterSeq)).map(({ seq }) => seq);
    const reads = [seqsOf('A', 0), seqsOf('A', 2), seqsOf('B', 0), seqsOf('C', 0).catch(() => 'failed')];
    const missing = Array.from({ length: 1200 }, (_, n) => seqsOf(`NONE${n}`, 0));
    expect(await Promise.all(reads)).toEqual([[1, 2, 3], [3], [1], 'failed']);
    expect((await Promise.all(missing)).flat()).toEqual([]);
  });

  test('a write that the store rejects fails no other', async () => {
    const { store } = await setUp('A', 'B', 'C');
    const writes = [store.append('A', [entry(2)]), store.append('B', [entry(null)]), store.append('C', [entry(2)])];
    expect(await Promise.all(writes.map((write) => write.catch(() => 'failed')))).toEqual([
      'committed',
      'failed',
      'committed',
    ]);
  });

  test('a batch with more values than a statement takes is written whole, or not at all', async () => {
    const { store } = await setUp('A');
    const batch = Array.from({ length: 23_000 }, (_, n) => entry(n + 2));
    await store.append('A', [entry(23_002)]);
    expect(await store.append('A', [...batch, entry(23_002)])).toBe('conflict');
    expect(await store.read('A', 0)).toHaveLength(2);
    expect(await store.append('A', batch)).toBe('committed');
    expect(await store.read('A', 0)).toHaveLength(23_002);
  });

  test('a heartbeat comes back as the number that it was', async () => {
    const { store } = await setUp('A');
    expect(await store.lastHeartbeat('A')).toBeUndefined();
    for (const time of [TIME, TIME + 1]) await store.recordHeartbeat('A', time);
    expect(await store.lastHeartbeat('A')).toBe(TIME + 1);
  });

  test('a deleted room leaves no row, and takes no more writes, even in the same commit', async () => {
    const { store, db } = await setUp('B');
    const before = await rowsOf(db);
    await store.create(keysOf('A'), entry(1));
    await store.recordHeartbeat('A', TIME);
    const late = () => [store.append('A', [entry(2)]), store.recordHeartbeat('A', TIME), store.probe()];
    expect((await Promise.all([store.delete('A'), ...late()]))[1]).toBe('gone');
    expect((await Promise.all([...late(), store.delete('A')]))[0]).toBe('gone');
    expect(await rowsOf(db)).toEqual(before);
  });

  test('a room is idle from its last entry, and unplayed until a person moves', async () => {
    const { store } = await setUp('IDLE', 'BUSY', 'DEALT', 'SET', 'GUESSED', 'JUMPED');
    const codeSet = { type: 'codeSet', secret: 'BRGR' };
    await store.create(keysOf('CLASS'), entry(1, 'a', { events: [{ type: 'opened', settings: { mode: 'class' } }] }));
    await store.append('BUSY', [entry(2, 'a', { time: TIME + 2 * HOUR })]);
    await store.append('DEALT', [entry(2, 'a', { events: [codeSet], cause: undefined })]);
    await store.append('SET', [entry(2, 'a', { events: [codeSet] })]);
    await store.append('GUESSED', [entry(2, 'a', { events: [{ type: 'moved', move: guess('BRGR') }] }), entry(3)]);
    await store.append('JUMPED', [entry(2, 'a', { events: [{ type: 'moved', move: firstJump }] })]);
    await store.append('JUMPED', [entry(3, 'a', { time: TIME + HOUR / 2 })]);
    const idle = async (...args) => (await store.findIdle(...args, 10)).sort();
    expect(await idle('unplayed', TIME + HOUR)).toEqual(['DEALT', 'IDLE']);
    expect(await idle('all', TIME + HOUR)).toEqual(['CLASS', 'DEALT', 'GUESSED', 'IDLE', 'JUMPED', 'SET']);
    await store.append('IDLE', [entry(2, 'a', { time: TIME + 2000 })]);
    expect(await idle('all', TIME + 1000)).not.toContain('IDLE');
  });

  test('an unreadable entry is named without being quoted', async () => {
    const { db, store } = await setUp();
    await db.insertInto('entries').values({ room: 'A', seq: 7, body: '{"secret":BRGR' }).execute();
    await expect(store.read('A', 0)).rejects.toThrow(/^Entry 7 of room A is unreadable: it is not JSON.$/);
  });

  test('data from a newer version is refused', async () => {
    const { db, open } = await setUp();
    await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(db);
    await expect(open()).rejects.toThrow('newer version');
  });
}
