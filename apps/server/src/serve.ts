import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { Server } from 'socket.io';
import type { Bus } from './cluster/bus.ts';
import { Cluster } from './cluster/cluster.ts';
import { Expiry, type ExpiryServices } from './ops/expiry.ts';
import type { MetricSources } from './ops/metrics.ts';
import { watchStore } from './ops/readiness.ts';
import { Requests } from './ops/requests.ts';
import type { MountedServer, RunningServer } from './running-server.ts';
import type { ComputerServices } from './runtime/computer/player.ts';
import { RoomRegistry } from './runtime/registry.ts';
import type { Services } from './runtime/runner.ts';
import { lanHost, localHost } from './transport/http/addresses.ts';
import { createApi } from './transport/http/api.ts';
import { createApp } from './transport/http/app.ts';
import { HttpSessions } from './transport/http/http-sessions.ts';
import { CLOSE_GRACE_MS, type Listener, listen } from './transport/http/listen.ts';
import { mountIn } from './transport/http/mount.ts';
import type { RateLimits } from './transport/limits/rate-limits.ts';
import { Connections } from './transport/sockets/connections.ts';
import { MAX_FRAME_BYTES, serveSocket } from './transport/sockets/gateway.ts';
import { attachListeners, type LiveRoom } from './transport/sockets/live-room.ts';
import type { RoomServer } from './transport/sockets/types.ts';

const SWEEP_INTERVAL_MS = 60_000;

export interface Parts extends Omit<Services, 'isShared'>, ComputerServices, ExpiryServices {
  readonly port: number;
  readonly host: string | undefined;
  readonly publicUrl: string | undefined;
  readonly basePath?: string;
  readonly trustProxy?: number;
  readonly metricsPort?: number;
  /** To the other nodes, if the store is one that they can share. */
  readonly bus?: Bus;
  readonly webFolder: string;
  readonly limits: RateLimits;
  /** Starts calling `tick`, and returns a function that stops it. */
  everySecond(tick: () => Promise<unknown>): () => void;
}

async function serveMetrics(
  { metricsPort, host, logger }: Parts,
  sources: MetricSources,
): Promise<Listener | undefined> {
  if (metricsPort === undefined) return undefined;
  const { createMetricsApp } = await import('./ops/metrics.ts');
  const listener = await listen({ port: metricsPort, host, flag: '--metrics-port', logger });
  listener.http.on('request', createMetricsApp(sources));
  return listener;
}

/** Closes each connection once what is queued for it has been sent. socket.io's own `close` would throw that away. */
async function closeConnections(io: RoomServer): Promise<void> {
  const closed = [...io.sockets.sockets.values()].map(({ conn }) => {
    const isClosed = once(conn, 'close', { signal: AbortSignal.timeout(CLOSE_GRACE_MS) });
    conn.close();
    return isClosed;
  });
  await Promise.allSettled(closed);
}

const urlOf = ({ bound }: Listener, path: string): string => `http://${localHost(bound.address)}:${bound.port}${path}`;

/** Where requests come from: a port of Pegroom's own, or someone else's server. */
interface Endpoint {
  readonly http: HttpServer;
  findLanHost(): string | undefined;
  close(): Promise<void>;
}

/** Wires the parts together, and answers what reaches the endpoint. */
async function serveOn(endpoint: Endpoint, parts: Parts): Promise<Pick<RunningServer, 'metricsUrl' | 'close'>> {
  const { http, findLanHost } = endpoint;
  const { publicUrl, webFolder, bus, basePath = '', trustProxy = 0 } = parts;
  const requests = new Requests(parts.now);
  const storeIsUp = watchStore(parts);

  const othersAnsweredUntil = (): number => cluster?.peers.answeredUntil ?? Number.POSITIVE_INFINITY;
  const services = { ...parts, isShared: bus !== undefined, othersAnsweredUntil };
  const registry: RoomRegistry<LiveRoom> = new RoomRegistry(services, (runner, wake) =>
    attachListeners(runner, wake, services),
  );
  const gateway = { ...parts, registry, requests };
  const sessions = new HttpSessions(gateway);
  const api = createApi({
    ...gateway,
    sessions,
    basePath,
    site: () => ({ publicUrl, lanHost: findLanHost() }),
    listedElsewhere: () => cluster?.peers.listings ?? [],
  });
  const isReady = async (): Promise<boolean> => !requests.isDraining && storeIsUp();
  http.on('request', createApp({ webFolder, basePath, trustProxy, api, isReady, logger: parts.logger }));
  const connections = new Connections(parts.limits.socketsPerAddress, trustProxy);
  const io: RoomServer = new Server(http, {
    path: `${basePath}/socket.io`,
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    allowRequest: (request, decide) => {
      const reason = connections.whyNot(request);
      decide(reason, !reason && !requests.isDraining);
    },
  });
  io.engine.on('connection', (connection) => connections.add(connection));
  io.on('connection', (socket) => serveSocket(socket, gateway));
  const cluster: Cluster | undefined = bus && new Cluster(bus, { ...services, registry, requests });

  const expiry = new Expiry(parts, (code, idleSince) => registry.delete(code, idleSince));
  const sweeper = setInterval(() => registry.sweep(), SWEEP_INTERVAL_MS);
  const stopTicking = parts.everySecond(() =>
    Promise.all([sessions.tick(), registry.tick(), expiry.tick(), cluster?.tick()]),
  );

  async function close(): Promise<void> {
    clearInterval(sweeper);
    stopTicking();
    // The port stays open meanwhile, because long polling fetches its acks with new requests.
    await Promise.all([requests.drain(), expiry.stop()]);
    sessions.endPolls();
    await Promise.all([closeConnections(io), cluster?.close()]);
    await Promise.all([endpoint.close(), io.close()]);
    await registry.close();
  }

  const sources = {
    requests,
    storeIsUp,
    rooms: () => registry.rooms.length,
    sockets: () => io.engine.clientsCount,
    peers: () => cluster?.peers.count ?? 0,
  };
  const metrics = await serveMetrics(parts, sources).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { metricsUrl: metrics && urlOf(metrics, '/metrics'), close: () => close().finally(() => metrics?.close()) };
}

/** Listens on a port. It opens nothing of its own but that and the port for metrics. */
export async function serve(parts: Parts): Promise<RunningServer> {
  const { publicUrl, basePath = '' } = parts;
  const listener = await listen({ ...parts, flag: '--port', socketPath: `${basePath}/socket.io` });
  const { bound } = listener;
  const findLanHost = (): string | undefined => lanHost(bound.address, networkInterfaces());
  const served = await serveOn({ ...listener, findLanHost }, parts);
  const lan = findLanHost();
  return {
    ...served,
    port: bound.port,
    url: urlOf(listener, basePath),
    shareUrl: publicUrl ?? (lan && `http://${lan}:${bound.port}${basePath}`),
  };
}

/** Serves under the base path of someone else's server, which need not be listening yet. */
export async function serveIn(server: HttpServer, parts: Parts): Promise<MountedServer> {
  const { http, middleware, remove } = mountIn(server, parts.basePath ?? '');
  function findLanHost(): string | undefined {
    const bound = server.address();
    return bound && typeof bound === 'object' ? lanHost(bound.address, networkInterfaces()) : undefined;
  }
  return { ...(await serveOn({ http, findLanHost, close: async () => remove() }, parts)), middleware };
}
