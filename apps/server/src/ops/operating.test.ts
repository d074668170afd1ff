import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import {
  english,
  firstJump,
  mastermind,
  refusal,
  serverInTestTime,
  setCode,
  testServer,
} from '../testing/test-server.ts';
import { createLogger } from './logger.ts';

const statusOf = async (url) => (await fetch(url)).status;
const textOf = async (url) => (await fetch(url)).text();

test('a store that reads but takes no writes is healthy and not ready, until it takes them again', async () => {
  const server = await serverInTestTime({ metricsPort: 0 });
  async function standing(readOnly) {
    await sql.raw(`PRAGMA query_only = ${readOnly}`).execute(server.db);
    server.time.now += 1000;
    const [, up] = /^pegroom_store_up (\d)/m.exec(await textOf(server.metricsUrl));
    return [await statusOf(`${server.url}/healthz`), await statusOf(`${server.url}/readyz`), up];
  }
  expect(await standing(false)).toEqual([200, 200, '1']);
  for (const _ of [1, 2]) expect(await standing(true)).toEqual([200, 503, '0']);
  expect(await standing(false)).toEqual([200, 200, '1']);
  expect(server.logged.map((line) => JSON.parse(line).msg)).toEqual([
    'The store takes no writes',
    'The store takes writes again',
  ]);
});

test('a flood of readiness checks is one write', async () => {
  const server = await serverInTestTime();
  const probe = vi.spyOn(server.store, 'probe');
  for (let n = 0; n < 5; n++) await statusOf(`${server.url}/readyz`);
  expect(probe).toHaveBeenCalledOnce();
});

test('metrics count what happens, on their own port, and hold nothing that anyone sent', async () => {
  const server = await testServer({ metricsPort: 0 });
  const ada = await server.creator({ mode: 'match', game: mastermind });
  const ben = await server.player(ada.code, 'Benedikta');
  await ada.play(setCode('YOPY'));
  await ben.send(setCode('YOPY'));
  for (const event of [ada.code, `room:${ada.token}`]) await ada.ask(event, {});

  const metrics = await textOf(server.metricsUrl);
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'pegroom_rooms_loaded 1',
      'pegroom_sockets 2',
      'pegroom_requests_total{event="room:command",outcome="ok"} 1',
      'pegroom_requests_total{event="room:command",outcome="not_allowed"} 1',
      'pegroom_requests_total{event="other",outcome="bad_request"} 2',
      'pegroom_request_duration_seconds_count{event="room:command"} 2',
    ]),
  );
  for (const text of [ada.code, ada.view.watchCode, ada.token, 'Benedikta', 'YOPY'])
    expect(metrics).not.toContain(text);
  expect(await textOf(`${server.url}/metrics`)).not.toContain('pegroom_sockets');
});

test.each(['websocket', 'polling'])(
  'over %s, a closing server answers the move under way and takes no other',
  async (transport) => {
    const server = await testServer();
    const [ada, ben] = [
      server.guest(undefined, { transports: [transport] }),
      await server.creator({ mode: 'run', game: english }),
    ];
    await ada.create({ mode: 'run', game: english });
    const disk = new EventTarget();
    const append = server.store.append.bind(server.store);
    vi.spyOn(server.store, 'append').mockImplementationOnce(async (...args) => {
      disk.dispatchEvent(new Event('reached'));
      await once(disk, 'free');
      return append(...args);
    });
    const ack = ada.socket.emitWithAck('room:command', { id: 'a', command: firstJump });
    const reason = new Promise((resolve) => ada.socket.on('disconnect', resolve));
    await once(disk, 'reached');

    const closed = server.close();
    expect(await statusOf(`${server.url}/readyz`)).toBe(503);
    expect(await ben.send(firstJump)).toEqual(refusal('unavailable'));
    disk.dispatchEvent(new Event('free'));
    expect(await ack).toEqual({ ok: true, seq: 2 });
    expect(ada.view.game.score).toBe(31);
    // After "io server disconnect", a stock client would not come back.
    expect(await reason).toMatch(/^transport/);
    await closed;
  },
);

test.each([
  [
    false,
    /^\{"level":50,"time":\d+,"err":\{"type":"Error","message":"disk full","code":"53100",.*"msg":"A commit failed"\}\n$/,
  ],
  [true, /^\[\d\d:\d\d:\d\d\] .*ERROR.*A commit failed: disk full.*\n$/],
])('with a terminal %s, an error is one line, without the row that it carries', async (isTTY, line) => {
  const output = Object.assign(new PassThrough(), { isTTY });
  const err = Object.assign(new Error('disk full'), { code: '53100', detail: 'Failing row contains BRGR' });
  (await createLogger(output)).error({ err }, 'A commit failed');
  const text = String(output.read());
  expect(text).toMatch(line);
  expect(text).not.toContain('BRGR');
});
