import { rm } from 'node:fs/promises';
import { spread } from '../../measure.ts';
import { asContender, type Contender } from '../contenders.ts';
import { BUSY, measure, openBusyRooms, openWatchedRoom, play, WATCHED } from '../load.ts';
import { startPegroom, startPegroomOn, stopAll } from '../server-process.ts';
import { storeGames } from '../stored-games.ts';
import { atMost, inTurns, oneByOne, ROUNDS, ratio } from '../turns.ts';

/** One address may not open this many sockets otherwise. */
const UNLIMITED = '--no-rate-limits';

/** Both servers deliver as many updates a second, so the larger room has a tenth of the moves. */
async function* benchMoreSpectators(): AsyncGenerator<string> {
  const servers: Contender[] = [];
  const jobs = await oneByOne([1, 10], async (times) => {
    const server = asContender(await startPegroom(UNLIMITED));
    servers.push(server);
    const [spectators, moves, perSecond] = [times * WATCHED.spectators, 50 / times, WATCHED.perSecond / times];
    const room = await openWatchedRoom(server, spectators);
    await play([room], moves, perSecond);
    return async () => (await measure(server, [room], moves, perSecond)).cpuPerMove / (spectators + 1);
  });
  const [few, many] = await inTurns(jobs);
  await stopAll(servers);
  yield `CPU µs per delivered update: ${spread(few!)} with 1,000 spectators, ${spread(many!)} with 10,000`;
  yield atMost(1.3, ratio(many!, few!), 'the smaller');
}

async function* benchStoredStartUp(folders: readonly string[]): AsyncGenerator<string> {
  const jobs = folders.map((folder) => async () => {
    const start = performance.now();
    const server = await startPegroomOn('--data', folder);
    const ms = performance.now() - start;
    await server.stop();
    return ms;
  });
  const [few, many] = await inTurns(jobs, 2 * ROUNDS + 1);
  yield `Start-up ms: ${spread(few!)} with 10,000 stored games, ${spread(many!)} with 100,000`;
  yield atMost(1.05, ratio(many!, few!), 'the smaller, for noise');
}

/** Both servers get as many moves a second. */
async function* benchMoreRooms(folders: readonly string[]): AsyncGenerator<string> {
  const servers = await oneByOne(folders, async (data) => asContender(await startPegroomOn('--data', data, UNLIMITED)));
  const jobs = await oneByOne(servers, async (server) => {
    const rooms = await openBusyRooms([server], server === servers[0] ? BUSY.rooms : 10 * BUSY.rooms);
    return async () => (await measure(server, rooms, 10 * BUSY.rooms, BUSY.perSecond)).cpuPerMove;
  });
  const [few, many] = await inTurns(jobs);
  await stopAll(servers);
  yield `CPU µs per move: ${spread(few!)} with 500 rooms and 10,000 stored games, ${spread(many!)} with ten times both`;
  yield atMost(1.3, ratio(many!, few!), 'the smaller');
}

export async function* benchScale(): AsyncGenerator<string> {
  yield* benchMoreSpectators();
  const folders = await oneByOne([10_000, 100_000], storeGames);
  yield* benchStoredStartUp(folders);
  yield* benchMoreRooms(folders);
  await Promise.all(folders.map((folder) => rm(folder, { recursive: true })));
}
