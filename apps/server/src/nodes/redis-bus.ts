import { once } from 'node:events';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { Bus } from './bus.ts';

const SILENCE_MS = 4000;

/** The adapter waits for none of its commands, and a rejection that nobody hears ends the process. */
class UnheededRedis extends Redis {
  override sendCommand(...args: Parameters<Redis['sendCommand']>): unknown {
    args[0].promise.catch(() => {});
    return super.sendCommand(...args);
  }
}

/** While Redis is away, messages are dropped. Both connections come back by themselves. */
export async function openRedisBus(url: string): Promise<Bus> {
  if (!/^rediss?:\/\/[^/?#]+(\/\d*)?(\?[^@#]*)?$/.test(url) || !URL.canParse(url))
    throw new Error('its address is not of the form redis://:password@host:port');
  const options = { connectTimeout: SILENCE_MS, keepAlive: 10_000, retryStrategy: () => 500 };
  const sender = new UnheededRedis(url, {
    ...options,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    socketTimeout: SILENCE_MS,
  });
  const listener = new UnheededRedis(url, { ...options, maxRetriesPerRequest: null });
  const clients = [sender, listener].map((client) => client.on('error', () => {}));
  const close = async (): Promise<void> => {
    for (const client of clients) client.disconnect();
  };
  try {
    await Promise.all(clients.map((client) => once(client, 'ready')));
  } catch (error) {
    await close();
    throw error;
  }
  return { adapter: createAdapter(sender, listener, { key: 'pegroom' }), close };
}
