import { against, byName, type Comparison } from '../comparison.ts';
import { type Contender, RELAY, startContenders } from '../contenders.ts';
import { connectMany, openWatchedRoom } from '../load.ts';
import { stopAll } from '../server-process.ts';
import { atMost, inTurns, oneByOne } from '../turns.ts';

/** The first sockets also pay for compiling the code that serves them. */
const WARM_UP = 400;
const STEP = 300;

async function prepare(server: Contender): Promise<() => Promise<number>> {
  const room = await openWatchedRoom(server, WARM_UP);
  return async () => {
    const before = await server.ask('liveBytes');
    await connectMany(STEP, () => room.addSpectator(server.url));
    return ((await server.ask('liveBytes')) - before) / STEP;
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
