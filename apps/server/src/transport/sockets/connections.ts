import type { IncomingMessage } from 'node:http';
import { limitedAddress } from '../client-address.ts';
import { OpenCounts } from '../limits/open-counts.ts';
import type { IoSocket } from './types.ts';

type Connection = IoSocket['conn'];

/** socket.io's packet type for "connect me". A stock client sends one. */
const CONNECT = '0';
const MOST_CONNECTS = 5;

/** socket.io makes a socket for every such packet in one batch, and a megabyte holds 300,000 of them. */
function limitSockets(connection: Connection): void {
  let connects = 0;
  connection.on('message', (data: string | Buffer) => {
    if (data[0] === CONNECT && ++connects > MOST_CONNECTS) connection.close(true);
  });
}

export const MAX_UNSENT_BYTES = 1024 * 1024;

/** About what a waiting packet costs in memory besides its text. */
const PACKET_BYTES = 128;

/** A burst made in one turn of the event loop piles up however fast the reader is. */
const GRACE_MS = 1000;

/**
 * Closes a connection once too much waits behind the write that it has not taken yet. The largest packet is left out,
 * so that no view or export is too big to send.
 */
export function dropIfSlow(connection: Connection): void {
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

/** Counts each address's open connections. A refused handshake makes a stock client try again later. */
export class Connections {
  readonly #counts: OpenCounts;
  readonly #trustProxy: number;

  constructor(limit: number, trustProxy: number) {
    this.#counts = new OpenCounts(limit);
    this.#trustProxy = trustProxy;
  }

  whyNot(request: IncomingMessage): string | undefined {
    if (!this.#counts.isFull(limitedAddress(request, this.#trustProxy))) return undefined;
    return `This address has ${this.#counts.limit} connections already. Close one first.`;
  }

  add(connection: Connection): void {
    const address = limitedAddress(connection.request, this.#trustProxy);
    this.#counts.count(address, 1);
    connection.once('close', () => this.#counts.count(address, -1));
    limitSockets(connection);
    dropIfSlow(connection);
  }
}
