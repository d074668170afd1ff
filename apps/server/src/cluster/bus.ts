import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { cannot } from '../start-error.ts';

/** A way to publish on named channels, which reconnects by itself and drops messages meanwhile. */
export interface PubSub {
  publish(channel: string, text: string): void;
  close(): Promise<void>;
}

export interface Subscription {
  readonly channels: readonly string[];
  receive(text: string): void;
}

/** Carries messages between nodes. It may drop messages, but keeps one node's in order, and never holds up a game. */
export interface Bus extends Pick<PubSub, 'close'> {
  readonly node: string;
  /** To one node, or else to all, this one included. */
  send(text: string, to?: string): void;
  onMessage(listener: (text: string) => void): void;
}

const channelOf = (node?: string): string => (node ? `pegroom_${node}` : 'pegroom');

export async function connectBus(open: (subscription: Subscription) => Promise<PubSub>): Promise<Bus> {
  const node = randomUUID();
  const events = new EventEmitter<{ message: [text: string] }>();
  const pubSub = await open({
    channels: [channelOf(), channelOf(node)],
    receive: (text) => events.emit('message', text),
  });
  return {
    node,
    send: (text, to) => pubSub.publish(channelOf(to), text),
    onMessage: (listener) => void events.on('message', listener),
    close: pubSub.close,
  };
}

/** A server with an embedded store is alone, and has none. */
export async function openBus(database: string | undefined, redis: string | undefined): Promise<Bus | undefined> {
  if (database === undefined) return undefined;
  if (redis === undefined) {
    const { openPostgresPubSub } = await import('./postgres-bus.ts');
    return connectBus((subscription) => openPostgresPubSub(database, subscription));
  }
  const { openRedisPubSub } = await import('./redis-bus.ts');
  return connectBus((subscription) => openRedisPubSub(redis, subscription)).catch((error: unknown) => {
    // The address is never quoted, because it may hold a password.
    throw cannot('use Redis', error, 'Check --redis.');
  });
}
