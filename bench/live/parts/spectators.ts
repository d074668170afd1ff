import { against, byName, type Comparison } from '../comparison.ts';
import { BOARDGAME, BOARDGAME_DELTAS, COLYSEUS, RELAY, startContenders } from '../contenders.ts';
import { measure, openWatchedRoom, play, WATCHED } from '../load.ts';
import { GAME } from '../room.ts';
import { stopAll } from '../server-process.ts';
import { atMost, inTurns, oneByOne } from '../turns.ts';

export async function* benchSpectators(): AsyncGenerator<string | Comparison> {
  const { spectators, moves, perSecond } = WATCHED;
  const servers = await startContenders();
  const jobs = await oneByOne(servers, async (server) => {
    const room = await openWatchedRoom(server, spectators);
    await play([room], GAME.length, perSecond);
    return () => measure(server, [room], moves, perSecond);
  });
  const turns = await inTurns(jobs);
  await stopAll(servers);

  const cpu: Comparison = {
    title: '1,000 spectators: CPU µs per delivered update',
    better: 'less',
    figures: byName(servers, turns, ({ cpuPerMove }) => cpuPerMove / (spectators + 1)),
  };
  yield cpu;
  yield atMost(1.15, against(cpu, RELAY), `the ${RELAY}`);
  yield atMost(0.6, against(cpu, BOARDGAME, BOARDGAME_DELTAS), BOARDGAME);
  yield atMost(1, against(cpu, COLYSEUS), COLYSEUS);

  const delay: Comparison = {
    title: '1,000 spectators: p99 ms to the last of them',
    better: 'less',
    figures: byName(servers, turns, ({ p99 }) => p99),
  };
  yield delay;
  yield atMost(1.5, against(delay, RELAY), `the ${RELAY}`);
}
