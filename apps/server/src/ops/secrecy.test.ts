import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { classOf, guess, mastermind, refusal, setCode, testServer } from '../testing/test-server.ts';
import { createLogger } from './logger.ts';

test('no token, key, name or code reaches the log or a metric, whatever fails', async () => {
  const output = new PassThrough();
  const server = await testServer({ logger: await createLogger(output), metricsPort: 0 });
  const [host, ben] = await classOf(server, ['Benedikta'], mastermind, 'YOPY');
  const [key, late] = [randomUUID(), server.guest()];
  const addKey = { type: 'addKey', right: 'teacher', key };
  await host.play(addKey, { type: 'startBoards' });
  for (const text of [key, ben.token]) {
    await ben.ask(text, { token: text });
    await ben.ask('room:join', { code: text, token: text, as: text });
    await fetch(`${server.url}/api/rooms/${text}/games/%E0`);
  }

  await sql`alter table entries rename to lost`.execute(server.db);
  const failures = [
    await ben.send(guess('YOPY')),
    await host.send({ ...addKey, right: 'projector' }),
    await late.join(host.code, 'player', 'Benedikta', key),
    await late.create({ mode: 'run', game: mastermind }, 'Benedikta'),
  ];
  expect(failures).toEqual(Array(4).fill(refusal('unavailable')));
  await sql`alter table lost rename to entries`.execute(server.db);
  await host.play({ type: 'newGame', game: mastermind, maker: 'host' }, setCode('YOPY'));

  const told = `${output.read()}${await (await fetch(server.metricsUrl)).text()}`;
  expect(told).toContain('no such table');
  for (const text of [host.token, ben.token, late.token, key, 'YOPY', 'Benedikta']) expect(told).not.toContain(text);
});
