import type { Socket } from 'socket.io-client';

export type Move =
  | { readonly type: 'jump'; readonly from: [number, number]; readonly to: [number, number] }
  | { readonly type: 'restart' };

export interface Player {
  readonly room: string;
  /** `played` is how many moves the room had before this one. It does not wait for an answer. */
  play(move: Move, played: number): void;
}

export interface Listener {
  /** How many of the room's moves this spectator has now seen. */
  onMoves(count: number): void;
  onBytes?(count: number): void;
}

/** How to play solitaire on one kind of server. Its sockets close when the server stops. */
export interface Dialect {
  open(url: string): Promise<Player>;
  watch(url: string, room: string, listener: Listener): Promise<void>;
}

/** One connection for each client, as if each were a device. */
export const SOCKET_OPTIONS = { transports: ['websocket'], forceNew: true, reconnection: false };

/** Counts as a WebSocket does, with engine.io's one byte for the kind of packet. */
export function countBytes(socket: Socket, onBytes: Listener['onBytes']): void {
  if (onBytes) socket.io.engine.on('data', (data) => onBytes(1 + Buffer.byteLength(data)));
}
