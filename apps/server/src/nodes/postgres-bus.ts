import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { openPool, SERVING, settingsFor } from '../store/postgres-pool.ts';
import type { Bus } from './bus.ts';

/** LISTEN and NOTIFY, on two connections of their own, so that no ring waits for a commit. */
export function openPostgresBus(url: string): Bus {
  const sender = openPool(url, SERVING, 1);
  const listeners = new Set<pg.Client>();
  let isClosed = false;

  /** Not from a pool: the adapter never hands back one that has died, and may go on asking after it is closed. */
  async function connect(): Promise<pg.PoolClient> {
    if (isClosed) return new Promise(() => {});
    const client = new pg.Client(settingsFor(url, SERVING));
    listeners.add(client.on('error', () => {}).once('end', () => listeners.delete(client)));
    await client.connect();
    return Object.assign(client, { release: () => void client.end() });
  }

  return {
    adapter: createAdapter(Object.assign(new pg.Pool(), { connect, query: sender.query }), {
      channelPrefix: 'pegroom',
      tableName: 'long_messages',
    }),
    async close() {
      isClosed = true;
      for (const { connection } of listeners) connection.stream.destroy();
      await sender.end();
    },
  };
}
