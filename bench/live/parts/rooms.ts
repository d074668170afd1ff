import { against, byName, type Comparison } from '../comparison.ts';
import { BOARDGAME, BOARDGAME_DELTAS, startContenders } from '../contenders.ts';
import { BUSY, measure, openBusyRooms } from '../load.ts';
import { stopAll } from '../server-process.ts';
import { atLeast, inTurns, oneByOne } from '../turns.ts';

export async function* benchRooms(): AsyncGenerator<string | Comparison> {
  const servers = await startContenders();
  const jobs = await oneByOne(servers, async (server) => {
    const rooms = await openBusyRooms([server], BUSY.rooms);
    return () => measure(server, rooms, BUSY.moves, BUSY.perSecond);
  });
  const turns = await inTurns(jobs);
  await stopAll(servers);

  const moves: Comparison = {
    title: '500 busy rooms: moves per CPU second',
    better: 'more',
    figures: byName(servers, turns, ({ cpuPerMove }) => 1e6 / cpuPerMove),
  };
  yield moves;
  yield atLeast(2, against(moves, BOARDGAME, BOARDGAME_DELTAS), BOARDGAME);
  yield {
    title: '500 busy rooms: p99 ms to the spectator',
    better: 'less',
    figures: byName(servers, turns, ({ p99 }) => p99),
  };
}
