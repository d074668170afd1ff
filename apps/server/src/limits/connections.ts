import type { IncomingMessage } from 'node:http';
import type { RoomSocket } from '../sockets/types.ts';
import { limitedAddress } from './limited-address.ts';

type Connection = RoomSocket['conn'];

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

/** Counts each address's open connections. A refused handshake makes a stock client try again later. */
export class Connections {
  readonly #byAddress = new Map<string, number>();
  readonly #limit: number;
  readonly #trustProxy: number;

  constructor(limit: number, trustProxy: number) {
    this.#limit = limit;
    this.#trustProxy = trustProxy;
  }

  whyNot(request: IncomingMessage): string | undefined {
    const open = this.#byAddress.get(limitedAddress(request, this.#trustProxy)) ?? 0;
    return open < this.#limit ? undefined : `This address has ${this.#limit} connections already. Close one first.`;
  }

  add(connection: Connection): void {
    const address = limitedAddress(connection.request, this.#trustProxy);
    this.#count(address, 1);
    connection.once('close', () => this.#count(address, -1));
    limitSockets(connection);
  }

  #count(address: string, change: 1 | -1): void {
    const open = (this.#byAddress.get(address) ?? 0) + change;
    if (open > 0) this.#byAddress.set(address, open);
    else this.#byAddress.delete(address);
  }
}
