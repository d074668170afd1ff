import { once } from 'node:events';
import { PARTING_MS } from '../http/listen.ts';
import type { RoomServer } from '../sockets/types.ts';

/** Closes each connection once what is queued for it has left. socket.io's own `close` would throw that away. */
export async function hangUp(io: RoomServer): Promise<void> {
  const closed = [...io.sockets.sockets.values()].map(({ conn }) => {
    const isClosed = once(conn, 'close', { signal: AbortSignal.timeout(PARTING_MS) });
    conn.close();
    return isClosed;
  });
  await Promise.allSettled(closed);
}
