import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Server } from 'socket.io';
import type { BreakerServices } from './bots/breaker.ts';
import { lanHost, localHost } from './http/addresses.ts';
import { createApi } from './http/api.ts';
import { createApp } from './http/app.ts';
import { Lobby } from './rooms/lobby.ts';
import type { Services } from './rooms/runner.ts';
import type { RunningServer } from './running-server.ts';
import { serveSocket } from './sockets/gateway.ts';
import { goLive, type LiveRoom } from './sockets/live-room.ts';
import type { Admit, AdmitReaction } from './sockets/rate-limit.ts';
import type { RoomServer } from './sockets/types.ts';
import { cannot } from './start-error.ts';

const SWEEP_INTERVAL_MS = 60_000;

/** Far above the message limit, so that an oversized message gets its refusal. Past this, the connection closes. */
const MAX_FRAME_BYTES = 1024 * 1024;

export interface Parts extends Services, BreakerServices {
  readonly port: number;
  readonly host: string | undefined;
  readonly publicUrl: string | undefined;
  readonly webFolder: string;
  readonly admit: Admit;
  readonly admitReaction: AdmitReaction;
  /** Starts calling `tick`, and returns a function that stops it. */
  everySecond(tick: () => Promise<unknown>): () => void;
}

/** Wires the parts together and listens. It opens nothing of its own but the port. */
export async function serve(parts: Parts): Promise<RunningServer> {
  const { host, publicUrl } = parts;
  const connections = new Set<Socket>();
  const http = createServer().on('connection', (connection) => {
    connections.add(connection.once('close', () => connections.delete(connection)));
  });
  await once(http.listen({ port: parts.port, host }), 'listening').catch((error: unknown) => {
    throw cannot(`listen on port ${parts.port}${host ? ` of ${host}` : ''}`, error, 'Choose another --port or --host.');
  });
  const bound = http.address();
  if (bound === null || typeof bound === 'string') throw new Error('The server is not bound to a port.');
  const findLanHost = (): string | undefined => lanHost(bound.address, networkInterfaces());

  const lobby: Lobby<LiveRoom> = new Lobby(parts, (runner) => goLive(runner, io, parts));
  http.on(
    'request',
    createApp(
      parts.webFolder,
      createApi(lobby, () => ({ publicUrl, lanHost: findLanHost() })),
    ),
  );
  const io: RoomServer = new Server(http, { serveClient: false, maxHttpBufferSize: MAX_FRAME_BYTES });
  io.on('connection', (socket) => serveSocket(socket, { ...parts, lobby }));
  const sweeper = setInterval(() => lobby.sweep(), SWEEP_INTERVAL_MS);
  const stopTicking = parts.everySecond(() => Promise.all(lobby.rooms.map((room) => room.tick())));

  const lan = findLanHost();
  return {
    port: bound.port,
    url: `http://${localHost(bound.address)}:${bound.port}`,
    shareUrl: publicUrl ?? (lan && `http://${lan}:${bound.port}`),
    async close() {
      clearInterval(sweeper);
      stopTicking();
      const closed = io.close();
      await lobby.close();
      // A peer that has gone silent would otherwise hold the port open until it timed out.
      for (const connection of connections) connection.destroy();
      await closed;
    },
  };
}
