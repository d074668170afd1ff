import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { cannot } from '../start-error.ts';

/** For last answers to leave. A peer that has gone silent would otherwise hold the port open until it timed out. */
export const PARTING_MS = 1000;

export interface Listener {
  readonly http: Server;
  readonly bound: AddressInfo;
  close(): Promise<void>;
}

/** `flag` is the one to name if the port cannot be had. */
export async function listen(port: number, host: string | undefined, flag: string): Promise<Listener> {
  const connections = new Set<Socket>();
  const http = createServer().on('connection', (connection) => {
    connections.add(connection.once('close', () => connections.delete(connection)));
  });
  try {
    await once(http.listen({ port, host }), 'listening');
  } catch (error) {
    throw cannot(`listen on port ${port}${host ? ` of ${host}` : ''}`, error, `Choose another ${flag} or --host.`);
  }
  const bound = http.address();
  if (bound === null || typeof bound === 'string') throw new Error('The server is not bound to a port.');
  return {
    http,
    bound,
    async close() {
      const impatience = setTimeout(() => {
        for (const connection of connections) connection.destroy();
      }, PARTING_MS);
      await new Promise((resolve) => http.close(resolve));
      clearTimeout(impatience);
    },
  };
}
