import { setTimeout as pause } from 'node:timers/promises';
import { against, byName, type Comparison } from '../comparison.ts';
import { type Contender, RELAY, startContenders } from '../contenders.ts';
import { connectMany, openWatchedRoom } from '../load.ts';
import { stopAll } from '../server-process.ts';
import { atMost, inTurns, oneByOne } from '../turns.ts';

/** The first sockets also pay for compiling the code that serves them. */
const WARM_UP = 400;
const STEP = 300;
/** A socket is not idle while a rate limiter still remembers its last message. */
const SETTLE_MS = 1200;

async function prepare(server: Contender): Promise<() => Promise<number>> {
  const room = await openWatchedRoom(server, WARM_UP);
  const idleBytes = (): Promise<number> => pause(SETTLE_MS).then(() => server.ask('liveBytes'));
  return async () => {
    const before = await idleBytes();
    await connectMany(STEP, () => room.addSpectator(server.url));
    return ((await idleBytes()) - before) / STEP;
  };
}

export async function* benchMemory(): AsyncGenerator<string | Comparison> {
  const servers = await startContenders();
  const turns = await inTurns(await oneByOne(servers, prepare));
  await stopAll(servers);

  const memory: Comparison = {
    title: 'KiB of heap and buffers per idle socket',
    better: 'less',
    figures: byName(servers, turns, (bytes) => bytes / 1024),
  };
  yield memory;
  yield atMost(1.25, against(memory, RELAY), `the ${RELAY}`);
}
