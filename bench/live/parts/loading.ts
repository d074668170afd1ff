import { rm } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'libsql';
import { CHECKPOINT_ENTRIES } from '../../../apps/server/src/runtime/load.ts';
import { hashToken } from '../../../apps/server/src/runtime/runner.ts';
import { GAME_EVENTS_PER_STUDENT, MAX_STUDENTS, settingsRequestSchema } from '../../../packages/protocol/src/index.ts';
import { type Entry, type RoomEvent, writeEntry } from '../../../packages/rooms/src/index.ts';
import { percentile, round, spread } from '../../measure.ts';
import { asContender } from '../contenders.ts';
import { openBusyRooms, play } from '../load.ts';
import { ENGLISH, type Guest, join } from '../pegroom.ts';
import { GAME, type Room } from '../room.ts';
import { newDataFolder, startPegroomOn } from '../server-process.ts';
import { atMost, inTurns, oneByOne, ratio } from '../turns.ts';

const AT_LIMIT = MAX_STUDENTS * GAME_EVENTS_PER_STUDENT;
/** The lengths of three classes' logs, by room code. The last only warms a new server up. */
const CLASSES = { FULL: AT_LIMIT, SMALL: AT_LIMIT / 100, WARM: AT_LIMIT / 100 };
/** Each load has this many entries to apply after its checkpoint. */
const TAIL = CHECKPOINT_ENTRIES - 1;
const OTHERS = { rooms: 100, perSecond: 400 };

const teacherOf = (code: string): string => `the token of the teacher of ${code}`;

/** A class of 1,000, in which everyone plays the winning game on their own board, over and over. */
function entryOf(code: string, seq: number): Entry {
  const entry = (...events: RoomEvent[]): Entry => ({ seq, time: Date.now(), events });
  if (seq === 1) {
    const settings = settingsRequestSchema.parse({ mode: 'class', game: ENGLISH });
    const seat = { id: 'p0', kind: 'creator', name: 'Ada', tokenHash: hashToken(teacherOf(code)) } as const;
    return entry({ type: 'opened', settings, watchCode: `${code}W` }, { type: 'seated', seat });
  }
  const student = { id: `p${seq - 1}`, kind: 'student', name: `Sam ${seq}`, tokenHash: hashToken(`${seq}`) } as const;
  if (seq <= MAX_STUDENTS + 1) return entry({ type: 'seated', seat: student });
  const turn = seq - MAX_STUDENTS - 3;
  if (turn < 0) return entry({ type: 'boardsStarted', locks: false });
  const [seat, move] = [`p${1 + (turn % MAX_STUDENTS)}`, GAME[Math.floor(turn / MAX_STUDENTS) % GAME.length]!];
  const event: RoomEvent = move.type === 'jump' ? { type: 'ownMoved', seat, move } : { type: 'ownRestarted', seat };
  return { ...entry(event), cause: { seat, id: `command ${seq}` } };
}

function storeEntries(folder: string, rangeOf: (length: number) => [first: number, last: number]): void {
  const database = new Database(`${folder}/pegroom.db`);
  const insert = database.prepare('insert into entries values (?, ?, ?)');
  database.exec('BEGIN');
  for (const [code, length] of Object.entries(CLASSES)) {
    database.exec(`insert or ignore into rooms values ('${code}', '${code}', ${Date.now()}, 1);
      insert or ignore into codes values ('${code}', '${code}')`);
    const [first, last] = rangeOf(length);
    for (let seq = first; seq <= last; seq++) insert.run([code, seq, writeEntry(entryOf(code, seq))]);
  }
  database.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
}

async function msToOpen(url: string, code: string): Promise<number> {
  const start = performance.now();
  await join(url, code, 'spectator');
  return performance.now() - start;
}

/** The p99 of the other rooms' moves, for as long as `work` takes. */
async function p99During(rooms: readonly Room[], work: Promise<unknown>): Promise<number> {
  const delays: number[] = [];
  let isDone = false;
  const done = work.finally(() => {
    isDone = true;
  });
  while (!isDone) delays.push(...(await play(rooms, rooms.length, OTHERS.perSecond)));
  await done;
  return percentile(delays, 99);
}

async function exportOften({ socket }: Guest): Promise<void> {
  for (let count = 0; count < 20; count++) {
    const [ack] = await Promise.all([socket.emitWithAck('room:export', { format: 'csv' }), pause(100)]);
    if (!ack.ok) throw new Error(ack.error.message);
  }
}

export async function* benchLoading(): AsyncGenerator<string> {
  const folder = await newDataFolder();
  const start = (): ReturnType<typeof startPegroomOn> => startPegroomOn('--data', folder);
  await (await start()).stop();
  storeEntries(folder, (length) => [1, length - TAIL]);

  const server = asContender(await start());
  const rooms = await openBusyRooms([server], OTHERS.rooms);
  const usual = await p99During(rooms, pause(10_000));
  const rebuilding = msToOpen(server.url, 'FULL');
  const whileRebuilding = await p99During(rooms, rebuilding);
  // The room's first checkpoint is saved as soon as it has loaded.
  const whileSaving = await p99During(rooms, pause(2000));
  const whileExporting = await p99During(
    rooms,
    exportOften(await join(server.url, 'FULL', 'player', 'Ada', teacherOf('FULL'))),
  );
  for (const code of ['SMALL', 'WARM']) await msToOpen(server.url, code);
  await server.stop();
  yield `With no checkpoint, ${AT_LIMIT} events load in ${round((await rebuilding) / 1000)} s`;
  yield `p99 ms in ${OTHERS.rooms} other rooms: ${round(usual)} as usual, ${round(whileRebuilding)} during that, ${round(whileSaving)} in the 2 s after it, ${round(whileExporting)} during exports`;
  yield atMost(3, whileRebuilding / usual, 'the usual, during the load');
  yield atMost(3, whileSaving / usual, 'the usual, just after the load');
  yield atMost(3, whileExporting / usual, 'the usual, during exports');

  storeEntries(folder, (length) => [length - TAIL + 1, length]);
  const jobs = ['SMALL', 'FULL'].map((code) => async () => {
    const fresh = await start();
    const [, ms] = await oneByOne(['WARM', code], (each) => msToOpen(fresh.url, each));
    await fresh.stop();
    return ms!;
  });
  const [small, full] = await inTurns(jobs);
  await rm(folder, { recursive: true });
  yield `ms to open a class of 1,000 from its checkpoint: ${spread(full!)} at its event limit, ${spread(small!)} with a hundredth`;
  yield atMost(3, ratio(full!, small!), 'the smaller');
}
