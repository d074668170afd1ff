import { readFileSync } from 'node:fs';
import { startPostgres } from '../../../apps/server/src/testing/services/postgres.ts';
import type { Service } from '../../../apps/server/src/testing/services/service.ts';
import { percentile, spread, sum } from '../../measure.ts';
import { asContender } from '../contenders.ts';
import { BUSY, openBusyRooms, play } from '../load.ts';
import { cpuOf, startPegroomOn, stopAll } from '../server-process.ts';
import { inTurns, oneByOne } from '../turns.ts';

/** Half the usual pace, since the nodes, the database and the load all share one machine. */
const PER_SECOND = BUSY.perSecond / 2;
const MOVES = 2 * PER_SECOND;
const MICROSECONDS_PER_TICK = 10_000;

/** From Linux's /proc: each process's own time, and that of its children that have ended. */
function cpuOfService(service: Service): number {
  const ticks = service.pids().flatMap((pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /, '')
      .split(' ');
    return fields.slice(11, 15).map(Number);
  });
  return MICROSECONDS_PER_TICK * sum(ticks);
}

/** Each cluster has a PostgreSQL of its own, so that none is charged for another's polling. */
async function startCluster(size: number) {
  const postgres = await startPostgres();
  const database = await postgres.newDatabase();
  const nodes = await oneByOne(Array.from({ length: size }), async () =>
    asContender(await startPegroomOn('--database', database)),
  );
  const rooms = await openBusyRooms(nodes, BUSY.rooms);
  const cpuOfNodes = async (): Promise<number> => sum(await Promise.all(nodes.map(cpuOf)));
  return {
    async measure() {
      const [nodesBefore, postgresBefore] = [await cpuOfNodes(), cpuOfService(postgres)];
      const delays = await play(rooms, MOVES, PER_SECOND);
      return {
        nodes: ((await cpuOfNodes()) - nodesBefore) / MOVES,
        postgres: (cpuOfService(postgres) - postgresBefore) / MOVES,
        p99: percentile(delays, 99),
      };
    },
    stop: () => stopAll(nodes).then(() => postgres.destroy()),
  };
}

export async function* benchNodes(): AsyncGenerator<string> {
  const clusters = await oneByOne([1, 2, 3], startCluster);
  const results = await inTurns(clusters.map(({ measure }) => measure));
  await Promise.all(clusters.map(({ stop }) => stop()));
  for (const [index, turns] of results.entries()) {
    const of = (figure: keyof (typeof turns)[number]): string => spread(turns.map((turn) => turn[figure]));
    yield `Nodes: ${index + 1}. CPU µs per move: ${of('nodes')} on the nodes together, ${of('postgres')} in PostgreSQL. p99 ${of('p99')} ms`;
  }
}
