import type { RoomSocket } from '../sockets/types.ts';

export const MAX_UNSENT_BYTES = 1024 * 1024;

/** About what a waiting packet costs in memory besides its text. */
const PACKET_BYTES = 128;

/** A burst made in one turn of the event loop piles up however fast the reader is. */
const GRACE_MS = 1000;

/**
 * Closes a connection once too much waits behind the write that it has not taken yet. The largest packet is left out,
 * so that no view or export is too big to send.
 */
export function dropIfSlow(connection: RoomSocket['conn']): void {
  let unsent = 0;
  let largest = 0;
  let drop: NodeJS.Timeout | undefined;
  connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
    unsent += data.length + PACKET_BYTES;
    largest = Math.max(largest, data.length);
    if (unsent - largest > MAX_UNSENT_BYTES) drop ??= setTimeout(() => connection.close(true), GRACE_MS).unref();
  });
  connection.on('drain', () => {
    unsent = 0;
    largest = 0;
    clearTimeout(drop);
    drop = undefined;
  });
}
