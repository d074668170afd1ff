import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { pino } from 'pino';
import { startThinkers } from './bots/pool.ts';
import type { RunningServer } from './running-server.ts';
import { serve } from './serve.ts';
import { admitAll, limitPerSocket, limitReactions } from './sockets/rate-limit.ts';
import { cannot } from './start-error.ts';
import { openEmbedded } from './store/embedded.ts';
import { Store } from './store/store.ts';

export { StartError } from './start-error.ts';

export interface ServerOptions {
  /** 3000 by default. 0 picks a free port. */
  readonly port?: number;
  /** Every interface by default. */
  readonly host?: string;
  /** The folder that holds the games. The user's data folder by default. */
  readonly data?: string;
  /** The address that share links and QR codes carry. */
  readonly publicUrl?: string;
  readonly rateLimits?: boolean;
}

export interface PegroomServer extends RunningServer {
  readonly data: string;
}

const COMPUTER_PACE_MS = 600;

// The build puts both beside this file.
const WORKER = 'think.js';
const WEB = 'web';

/** Resolves once the server is ready. Rejects with a `StartError` if the port or the data folder cannot be used. */
export async function startServer(options: ServerOptions = {}): Promise<PegroomServer> {
  const data = resolve(options.data ?? envPaths('pegroom', { suffix: '' }).data);
  const db = await openEmbedded(data).catch((error: unknown) => {
    throw cannot(`use the data folder ${data}`, error, 'Choose another with --data.');
  });
  const store = new Store(db);
  const thinkers = startThinkers(new URL(WORKER, import.meta.url));
  const release = async (): Promise<void> => void (await Promise.all([thinkers.close(), store.close()]));

  const server = await serve({
    port: options.port ?? 3000,
    host: options.host,
    publicUrl: options.publicUrl,
    webFolder: fileURLToPath(new URL(WEB, import.meta.url)),
    admit: options.rateLimits === false ? admitAll : limitPerSocket(),
    admitReaction: options.rateLimits === false ? admitAll : limitReactions(),
    everySecond(tick) {
      const ticker = setInterval(tick, 1000);
      return () => clearInterval(ticker);
    },
    store,
    think: thinkers.think,
    paceMs: COMPUTER_PACE_MS,
    now: Date.now,
    random: (bound) => randomInt(bound),
    logger: pino({ base: undefined }, process.stderr),
  }).catch(async (error: unknown) => {
    await release();
    throw error;
  });

  let closing: Promise<void> | undefined;
  return { ...server, data, close: () => (closing ??= server.close().then(release)) };
}
