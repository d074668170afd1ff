import pg from 'pg';
import { openPool, SERVING, settingsFor } from '../store/postgres.ts';
import type { PubSub, Subscription } from './bus.ts';

/** NOTIFY refuses 8,000 bytes or more, so a message goes in parts of at most this many characters. */
const PARTS = /.{1,1990}/gsu;
const RETRY_MS = 500;
const PING_INTERVAL_MS = 2000;

/** A listener sends nothing by itself, so it would never notice that a proxy has stopped passing data. */
function closeWhenSilent(client: pg.Client): void {
  const { stream } = client.connection;
  let isWaiting = false;
  const pings = setInterval(async () => {
    if (isWaiting) return;
    isWaiting = true;
    const deadline = setTimeout(() => stream.destroy(), SERVING.silenceMs);
    await client.query('select 1').catch(() => {});
    clearTimeout(deadline);
    isWaiting = false;
  }, PING_INTERVAL_MS);
  stream.once('close', () => clearInterval(pings));
}

/** Resolves, after its first attempt to connect, with a function that stops it. */
async function listen(url: string, { channels, receive }: Subscription): Promise<() => void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function connect(): Promise<void> {
    client = new pg.Client(settingsFor(url, SERVING)).on('error', () => {});
    const { stream } = client.connection;
    let text = '';
    client.on('notification', ({ payload = '' }) => {
      const [, more, part = ''] = /^\d+([+ ])(.*)$/s.exec(payload) ?? [];
      text += part;
      if (more === '+') return;
      receive(text);
      text = '';
    });
    stream.once('close', () => {
      if (!isStopped) retry = setTimeout(connect, RETRY_MS);
    });
    try {
      await client.connect();
      closeWhenSilent(client);
      await client.query(channels.map((channel) => `listen ${pg.escapeIdentifier(channel)}`).join('; '));
    } catch {
      stream.destroy();
    }
  }

  await connect();
  return () => {
    isStopped = true;
    clearTimeout(retry);
    client.connection.stream.destroy();
  };
}

/** LISTEN and NOTIFY, on two connections of their own, so that no message waits for a commit. */
export async function openPostgresPubSub(url: string, subscription: Subscription): Promise<PubSub> {
  const stopListening = await listen(url, subscription);
  const sender = openPool(url, SERVING, 1);
  let unsent: { channel: string; payload: string }[] = [];
  let sending: Promise<void> | undefined;

  /** One transaction's notifications arrive whole and together, so the parts of two nodes' messages never mix. */
  async function flush(): Promise<void> {
    while (unsent.length > 0) {
      const columns = [unsent.map(({ channel }) => channel), unsent.map(({ payload }) => payload)];
      unsent = [];
      const notifyAll =
        'select pg_notify(channel, payload) from unnest($1::text[], $2::text[]) as _ (channel, payload)';
      await sender.query(notifyAll, columns).catch(() => {});
    }
    sending = undefined;
  }

  return {
    publish(channel, text) {
      const parts = text.match(PARTS) ?? [''];
      for (const [index, part] of parts.entries()) {
        // They are numbered because PostgreSQL drops a repeat of a payload within a transaction.
        unsent.push({ channel, payload: `${unsent.length}${index < parts.length - 1 ? '+' : ' '}${part}` });
      }
      sending ??= flush();
    },
    async close() {
      stopListening();
      await sending;
      await sender.end();
    },
  };
}
