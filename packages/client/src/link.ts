import type { ClientEvents, ServerEvents } from '@pegroom/protocol';
import { io, type Socket } from 'socket.io-client';

export type Link = Socket<ServerEvents, ClientEvents>;

/** A socket to the server whose home page is `serverUrl`. It does not connect until told to. */
export function openLink(serverUrl: string): Link {
  const { origin, pathname } = new URL(serverUrl);
  return io(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io`,
    autoConnect: false,
    forceNew: true,
    // Some school proxies block WebSockets.
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
    timeout: 8000,
  });
}
