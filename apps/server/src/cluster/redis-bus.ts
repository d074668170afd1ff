import { once } from 'node:events';
import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import { AdvisedError, reasonOf } from '../start-error.ts';
import type { PubSub, Subscription } from './bus.ts';

const SILENCE_MS = 4000;
const PING_INTERVAL_MS = 2000;

/** It also publishes once, so that a user who may not is told now. Nodes ignore the message. */
async function subscribe(sender: Redis, listener: Redis, channels: readonly string[]): Promise<void> {
  try {
    await listener.subscribe(...channels);
    await Promise.all(channels.map((channel) => sender.publish(channel, '')));
  } catch (cause) {
    if (!reasonOf(cause).startsWith('NOPERM')) throw cause;
    throw new AdvisedError(
      `its user may not use Pegroom's channels (${reasonOf(cause)})`,
      `Grant it "&pegroom* +@pubsub +ping +info" with ACL SETUSER.`,
    );
  }
}

/** While Redis is away, messages are dropped. Both connections come back by themselves. */
export async function openRedisPubSub(url: string, { channels, receive }: Subscription): Promise<PubSub> {
  if (!/^rediss?:\/\/[^/?#]+(\/\d*)?(\?[^@#]*)?$/.test(url) || !URL.canParse(url))
    throw new Error('its address is not of the form redis://:password@host:port');
  const { protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  const options = {
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    keepAlive: 10_000,
    retryStrategy: () => 500,
    // A host that routes by name needs SNI, which Node sends only when it is given a name.
    ...(protocol === 'rediss:' && isName && { tls: { servername: hostname } }),
  };
  const sender = new Redis(url, {
    ...options,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
  });
  const listener = new Redis(url, { ...options, maxRetriesPerRequest: null });
  const clients = [sender, listener].map((client) => client.on('error', () => {}));
  // A connection times out only while it waits for an answer, and a listener never asks for one by itself.
  const pings = setInterval(() => listener.status === 'ready' && listener.ping().catch(() => {}), PING_INTERVAL_MS);
  const close = async (): Promise<void> => {
    clearInterval(pings);
    for (const client of clients) client.disconnect();
  };
  try {
    await Promise.all(clients.map((client) => once(client, 'ready')));
    await subscribe(sender, listener, channels);
  } catch (error) {
    await close();
    throw error;
  }
  listener.on('message', (_channel, text) => receive(text));
  return { publish: (channel, text) => void sender.publish(channel, text).catch(() => {}), close };
}
