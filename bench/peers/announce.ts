import type { Server } from 'node:net';

/** The benchmark waits for this line. */
export function announce(server: Server): void {
  server.once('listening', () => {
    const address = server.address();
    if (typeof address === 'object') console.log(`http://127.0.0.1:${address?.port}`);
  });
}
