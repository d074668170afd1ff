import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startRedis } from './redis.ts';

test.each(['stop', 'kill'])('after a %s, a service is gone, and it comes back on the same port', async (end) => {
  const redis = await startRedis();
  onTestFinished(() => redis.destroy());
  const ping = async () => String(await once(connect(redis.port, '127.0.0.1').end('PING\r\n'), 'data'));
  expect(await ping()).toBe('+PONG\r\n');
  await redis[end]();
  await expect(ping()).rejects.toThrow('ECONNREFUSED');
  await redis.start();
  expect(await ping()).toBe('+PONG\r\n');
});
