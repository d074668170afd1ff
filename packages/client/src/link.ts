import type { ClientEvents, ServerEvents } from '@pegroom/protocol';
import { io, type Socket } from 'socket.io-client';

export type Link = Socket<ServerEvents, ClientEvents>;

/** A socket to the server whose home page is `serverUrl`. It does not connect until told to. */
export function openLink(serverUrl: string): Link {
  const { origin, pathname } = new URL(serverUrl);
  const transports = ['websocket', 'polling'];
  const link: Link = io(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io`,
    autoConnect: false,
    forceNew: true,
    transports: [...transports],
    tryAllTransports: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
    timeout: 5000,
  });
  // Some school proxies swallow a WebSocket without an error, which `tryAllTransports` would wait on for ever.
  return link.on('connect_error', () => {
    link.io.opts.transports = [...transports.reverse()];
  });
}
