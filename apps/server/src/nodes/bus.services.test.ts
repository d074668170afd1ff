import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../store/postgres.ts';
import { Store } from '../store/store.ts';
import { nodeCases } from '../testing/node-cases.ts';
import { startRedis } from '../testing/services/redis.ts';
import { freePort } from '../testing/services/service.ts';
import { sharedPostgres } from '../testing/services/shared-postgres.ts';
import { english, firstJump, testServer, undo } from '../testing/test-server.ts';
import { openBus } from './bus.ts';

const postgres = sharedPostgres();
let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis.destroy());

const peersOf = async ({ metricsUrl }) => /^pegroom_peers (\d+)/m.exec(await (await fetch(metricsUrl)).text())[1];

describe.each([
  ['PostgreSQL', () => undefined, () => postgres()],
  ['Redis', () => redis.url, () => redis],
])('over %s', (_name, redisUrl, carrier) => {
  async function twoNodes(overrides = {}) {
    const database = await postgres().newDatabase();
    async function start() {
      const [store, bus] = [new Store(await openPostgres(database)), await openBus(database, redisUrl())];
      onTestFinished(() => Promise.all([bus.close(), store.close()]));
      return testServer({ store, adapter: bus.adapter, metricsPort: 0, ...overrides });
    }
    const [one, other] = await Promise.all([start(), start()]);
    const peers = () => Promise.all([one, other].map((node) => node.tick().then(() => peersOf(node))));
    await expect.poll(peers).toEqual(['1', '1']);
    return { one, other, peers };
  }

  nodeCases(twoNodes);

  test('a bulletin that is too long for NOTIFY arrives', async () => {
    const { one, other } = await twoNodes();
    const create = async () => {
      const guest = one.guest();
      await guest.create({ mode: 'match', game: { kind: 'mastermind' } }, '李'.repeat(40));
      await one.player(guest.code, '明'.repeat(40));
      await guest.play({ type: 'list', listed: true });
    };
    await Promise.all(Array.from({ length: 20 }, create));
    const list = () => one.tick().then(async () => (await fetch(`${other.url}/api/live`)).json());
    await expect.poll(list).toHaveLength(20);
    expect(Buffer.byteLength(JSON.stringify(await list()))).toBeGreaterThan(8000);
  });

  test('rings come back by themselves after each crash of what carries them', async () => {
    const time = { now: 0 };
    const { one, other, peers } = await twoNodes({ now: () => time.now });
    const ada = await one.creator({ mode: 'run', game: english });
    const eve = await other.spectator(ada.code);
    for (const move of [firstJump, undo]) {
      await carrier().kill();
      time.now += 10_000;
      expect(await peers()).toEqual(['0', '0']);
      await carrier().start();
      await expect.poll(peers).toEqual(['1', '1']);
      await ada.play(move);
      await eve.until(({ seq }) => seq === ada.seq);
    }
  });
});

test('a Redis that cannot be used says why, and never with the password', async () => {
  const open = (url) => openBus('postgres://unused', url).catch(({ message }) => message);
  expect(await open(`redis://:hunter2@127.0.0.1:${await freePort()}`)).toBe(
    'Cannot use Redis: connection refused. Check --redis.',
  );
  for (const url of ['hunter2@127.0.0.1', 'redis://:hunter2/x@127.0.0.1'])
    expect(await open(url)).toMatch(/^Cannot use Redis: its address is not of the form redis:\/\/:password@host/);
});
