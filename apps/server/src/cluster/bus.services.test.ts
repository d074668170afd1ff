import { once } from 'node:events';
import { createServer } from 'node:tls';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../store/postgres.ts';
import { Store } from '../store/store.ts';
import { startProxy } from '../testing/faults/proxy.ts';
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

/** A node that only keeps what it hears. */
async function busClient(database, redisUrl) {
  const bus = await openBus(database, redisUrl);
  onTestFinished(() => bus.close());
  const heard = [];
  bus.onMessage((text) => heard.push(text));
  return { ...bus, heard };
}

/** Sends `message` until it arrives, since a bus may drop any one. */
const reaches = (from, to, message) => expect.poll(() => from.send(message) ?? to.heard).toContain(message);

describe.each([
  ['PostgreSQL', () => undefined, () => postgres()],
  ['Redis', () => redis.url, () => redis],
])('over %s', (_name, redisUrl, pubSub) => {
  async function twoNodes(overrides = {}) {
    const database = await postgres().newDatabase();
    async function start() {
      const [store, bus] = [new Store(await openPostgres(database)), await openBus(database, redisUrl())];
      onTestFinished(() => Promise.all([bus.close(), store.close()]));
      return testServer({ store, bus, metricsPort: 0, ...overrides });
    }
    const [one, other] = await Promise.all([start(), start()]);
    const peers = () => Promise.all([one, other].map((node) => node.tick().then(() => peersOf(node))));
    await expect.poll(peers).toEqual(['1', '1']);
    return { one, other, peers };
  }

  nodeCases(twoNodes);

  test('a presence report that is too long for NOTIFY arrives', async () => {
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

  test('a message to one node reaches no other', async () => {
    const database = await postgres().newDatabase();
    const [sender, wanted, bystander] = await Promise.all([1, 2, 3].map(() => busClient(database, redisUrl())));
    sender.send('for one', wanted.node);
    await reaches(sender, bystander, 'for all');
    await expect.poll(() => wanted.heard).toContain('for one');
    expect(bystander.heard).not.toContain('for one');
  });

  test('a listener comes back after a proxy has stopped passing its data', async () => {
    const database = await postgres().newDatabase();
    await (await openPostgres(database)).destroy();
    const proxy = await startProxy(() => pubSub().port);
    onTestFinished(() => proxy.close());
    const viaProxy = (url) => url?.replace(`:${pubSub().port}`, `:${proxy.port}`);
    const sender = await busClient(database, redisUrl());
    const listener = await busClient(viaProxy(database), viaProxy(redisUrl()));
    await reaches(sender, listener, 'before');
    proxy.stallAll();
    await reaches(sender, listener, 'after');
  });

  test('announcements come back by themselves after each crash of what carries them', async () => {
    const time = { now: 0 };
    const { one, other, peers } = await twoNodes({ now: () => time.now });
    const ada = await one.creator({ mode: 'run', game: english });
    const eve = await other.spectator(ada.code);
    for (const move of [firstJump, undo]) {
      await pubSub().kill();
      time.now += 10_000;
      expect(await peers()).toEqual(['0', '0']);
      await pubSub().start();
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

test("a message of every length around NOTIFY's limit of 8,000 bytes arrives", async () => {
  const database = await postgres().newDatabase();
  await (await openPostgres(database)).destroy();
  const [sender, listener] = [await busClient(database), await busClient(database)];
  await reaches(sender, listener, 'hello');
  const lengths = Array.from({ length: 100 }, (_, more) => 1950 + more).concat(4 * 1990);
  const missing = () => lengths.filter((length) => !listener.heard.some((message) => message === '😀'.repeat(length)));
  for (const length of lengths) sender.send('😀'.repeat(length));
  await expect.poll(missing).toEqual([]);
});

test('a Redis user who may not use channels is refused, with a grant that works', async () => {
  const admin = new Redis(redis.url);
  onTestFinished(() => admin.disconnect());
  await admin.acl('SETUSER', 'games', 'on', '>hunter2', '+@all', 'resetchannels');
  const url = redis.url.replace('//', '//games:hunter2@');
  const { message } = await openBus('postgres://unused', url).catch((error) => error);
  expect(message).toMatch(/^Cannot use Redis: its user may not use Pegroom's channels/);
  await admin.acl('SETUSER', 'games', .../Grant it "(.*)"/.exec(message)[1].split(' '));
  await reaches(await busClient('postgres://unused', url), await busClient('postgres://unused', url), 'hello');
});

test('rediss:// names its host in the TLS handshake', async () => {
  const names = new Set();
  const server = createServer({
    SNICallback(name, done) {
      names.add(name);
      done(new Error('There is no certificate.'));
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  await expect(openBus('postgres://unused', `rediss://localhost:${server.address().port}`)).rejects.toThrow('Redis');
  expect([...names]).toEqual(['localhost']);
});
