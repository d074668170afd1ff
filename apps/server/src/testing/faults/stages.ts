import { onTestFinished } from 'vitest';
import { openEmbedded } from '../../store/embedded.ts';
import { openPostgres } from '../../store/postgres.ts';
import { query, startPostgres } from '../services/postgres.ts';
import { startRedis } from '../services/redis.ts';
import { temporaryFolder } from '../test-server.ts';
import { Node } from './node.ts';
import { startProxy } from './proxy.ts';

// A stage is some nodes, the store behind them, and the faults besides a kill that can befall them.

async function started(args) {
  const node = await Node.start(args);
  onTestFinished(() => node.stop());
  return node;
}

/** A failure lasts until some clients have been refused, or have been told lies. */
const refusals = (history) => history.more({ unavailable: 10, acknowledged: 200 });

export async function embeddedStage() {
  const folder = await temporaryFolder();
  const node = await started(['--data', folder]);
  return {
    nodes: [node],
    openStore: () => openEmbedded(folder),
    faults: {
      "clients' connections cut": () => node.proxy.cutAll(),
      async 'writes failed'({ history }) {
        node.limitFiles(0);
        await refusals(history);
        node.limitFiles('unlimited');
      },
    },
  };
}

const FULL = `create or replace function disk_full() returns trigger language plpgsql as
    $$ begin raise 'no space left on device' using errcode = 'disk_full'; end $$;
  create constraint trigger disk_full after insert on entries initially deferred for each row execute function disk_full()`;

export async function threeNodeStage(bus: 'PostgreSQL' | 'Redis') {
  const [postgres, redis] = [await startPostgres(), bus === 'Redis' ? await startRedis() : undefined];
  onTestFinished(() => Promise.all([postgres.destroy(), redis?.destroy()]));
  const database = await postgres.newDatabase();
  const links = await Promise.all([1, 2, 3].map(() => startProxy(() => postgres.port)));
  for (const link of links) onTestFinished(() => link.close());
  const flagsFor = (link) => ['--database', database.replace(`:${postgres.port}/`, `:${link.port}/`)];
  const nodes = await Promise.all(
    links.map((link) => started([...flagsFor(link), ...(redis ? ['--redis', redis.url] : [])])),
  );
  return {
    nodes,
    openStore: () => openPostgres(database),
    faults: {
      "clients' connections cut": ({ random }) => nodes[random(3)].proxy.cutAll(),
      'database connections cut': ({ random }) => links[random(3)].cutAll(),
      'answers to COMMIT lost': () =>
        new Promise((spring) => {
          for (const link of links) link.loseAnswerTo('commit\0', spring);
        }),
      'PostgreSQL restarted': () => postgres.restart(),
      'PostgreSQL killed': () => postgres.kill().then(() => postgres.start()),
      async 'writes failed'({ history }) {
        await query(database, FULL);
        await refusals(history);
        await query(database, 'drop trigger disk_full on entries');
      },
      ...(redis && {
        async 'Redis stopped'({ history }) {
          await redis.kill();
          await history.more({ acknowledged: 100 });
          await redis.start();
        },
      }),
    },
  };
}
