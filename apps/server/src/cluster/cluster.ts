import type { Services } from '../runtime/runner.ts';
import type { LiveRoom } from '../transport/sockets/live-room.ts';
import type { Bus } from './bus.ts';
import { type Changes, type Message, readMessage } from './messages.ts';
import { Peers } from './peers.ts';
import { Reporter, type ReporterParts } from './reporter.ts';

const LIVENESS_INTERVAL_MS = 5000;
/** After a sign of trouble on the bus, the store is polled every second for this long. It spans two liveness checks. */
const SUSPICION_MS = 12_000;
/** With no such sign it is still polled this often, for a node that wrote and died without ever being heard. */
const POLL_INTERVAL_MS = 30_000;

type ClusterParts = ReporterParts & Services;

/** Silence on the bus may mean a dead node or a dead bus. A node that still writes its heartbeat to the store is alive. */
class LivenessCheck {
  readonly #node: string;
  readonly #peers: Peers;
  readonly #services: Services;
  /** The last heartbeat of each node that was silent on the bus at the last check. */
  #silent = new Map<string, number>();
  readonly #logged = new Set<string>();
  #dueAt = Number.NEGATIVE_INFINITY;

  constructor(node: string, peers: Peers, services: Services) {
    this.#node = node;
    this.#peers = peers;
    this.#services = services;
  }

  /** Resolves with whether this check found a node that is alive but silent on the bus. */
  async findsUnreachableNode(): Promise<boolean> {
    const { store, now, logger } = this.#services;
    if (now() < this.#dueAt) return false;
    const heartbeats = await store.recordNodeHeartbeat(this.#node, now());
    this.#dueAt = now() + LIVENESS_INTERVAL_MS;
    const silent = new Map([...heartbeats].filter(([node]) => node !== this.#node && !this.#peers.has(node)));
    const alive = [...silent].filter(([node, time]) => time !== (this.#silent.get(node) ?? time));
    this.#silent = silent;
    for (const node of this.#logged) if (!silent.has(node)) this.#logged.delete(node);
    if (alive.some(([node]) => !this.#logged.has(node)))
      logger.warn('Another node uses this database but cannot be heard. Every node needs the same, working --redis');
    for (const [node] of alive) this.#logged.add(node);
    return alive.length > 0;
  }
}

/** Connects this node's rooms to the other nodes on the same database. A move is announced only to its room's holders. */
export class Cluster {
  readonly peers: Peers;
  readonly #bus: Bus;
  readonly #parts: ClusterParts;
  readonly #reporter: Reporter;
  readonly #liveness: LivenessCheck;
  /** By node, the `seq` that it has yet to be told of for each room. */
  readonly #unsent = new Map<string, Map<string, number | null>>();
  readonly #changesSent = new Map<string, number>();
  readonly #changesReceived = new Map<string, number>();
  #pollDueAt: number;
  #suspectUntil = Number.NEGATIVE_INFINITY;
  #polling: Promise<void> | undefined;
  #lastPollFailed = false;
  #isClosed = false;

  constructor(bus: Bus, parts: ClusterParts) {
    const { registry, now } = parts;
    const { node } = bus;
    this.#bus = bus;
    this.#parts = parts;
    this.#pollDueAt = now() + POLL_INTERVAL_MS;
    this.#reporter = new Reporter(parts, (report, to) => {
      const counts = this.peers.upToDate.map((peer) => [peer, this.#changesSent.get(peer) ?? 0]);
      this.#send({ type: 'report', node, ...report, changesSent: Object.fromEntries(counts) }, to);
    });
    this.peers = new Peers(now)
      .on('joined', () => this.#reporter.report())
      .on('incomplete', (peer) => this.#send({ type: 'askForAll', node }, peer))
      .on('holds', (peer, code) => {
        const seq = registry.loaded(code)?.runner.room.seq;
        if (seq) this.#announce(code, seq, [peer]);
      })
      .on('occupancy', (code) => registry.loaded(code)?.presence.countElsewhere(this.peers.occupancyOf(code)))
      .on('left', (peer) => {
        for (const counts of [this.#changesSent, this.#changesReceived]) counts.delete(peer);
        this.#pollDueAt = now();
      });
    this.#liveness = new LivenessCheck(node, this.peers, parts);
    registry
      .on('loaded', (room) => this.#watch(room))
      .on('unloaded', (code) => this.#reporter.markChanged(code))
      // Every node is told, because one that has only just loaded the room has not said so yet.
      .on('deleted', (code) => this.#announce(code, null, this.peers.nodes));
    bus.onMessage((text) => this.#receive(readMessage(text)));
    this.#reporter.report();
  }

  /** To be called once a second. */
  async tick(): Promise<void> {
    if (this.peers.isAnyOverdue) this.#suspectUntil = this.#parts.now() + SUSPICION_MS;
    this.peers.tick();
    this.#polling ??= this.#checkStore().finally(() => {
      this.#polling = undefined;
    });
    await Promise.all([this.#reporter.tick(), this.#polling]);
  }

  async close(): Promise<void> {
    this.#flush();
    this.#reporter.report('last');
    this.#isClosed = true;
    await this.#polling;
  }

  #send(message: Message, to?: string): void {
    if (!this.#isClosed) this.#bus.send(JSON.stringify(message), to);
  }

  #watch({ runner, broadcast, presence }: LiveRoom): void {
    const room = runner.code;
    this.#reporter.markChanged(room);
    presence.countElsewhere(this.peers.occupancyOf(room));
    presence.on('here', () => this.#reporter.markChanged(room));
    runner.on('appended', (seq) => this.#announce(room, seq));
    broadcast.on('reaction', ({ reaction }) => {
      const message = { type: 'reaction', node: this.#bus.node, room, reaction } as const;
      for (const peer of this.peers.holdersOf(room)) this.#send(message, peer);
    });
  }

  /** It is sent on the next turn of the event loop, so that the rooms of one group commit share a message. */
  #announce(code: string, seq: number | null, peers = this.peers.holdersOf(code)): void {
    for (const peer of peers) {
      if (this.#unsent.size === 0) setImmediate(() => this.#flush());
      this.#unsent.set(peer, (this.#unsent.get(peer) ?? new Map()).set(code, seq));
    }
  }

  #flush(): void {
    for (const [peer, rooms] of this.#unsent) {
      this.#changesSent.set(peer, (this.#changesSent.get(peer) ?? 0) + 1);
      this.#send({ type: 'changes', node: this.#bus.node, rooms: [...rooms] }, peer);
    }
    this.#unsent.clear();
  }

  #receive(message: Message | undefined): void {
    if (!message || message.node === this.#bus.node || this.#isClosed) return;
    const received = this.#changesReceived.get(message.node) ?? 0;
    if (message.type === 'changes') {
      this.#changesReceived.set(message.node, received + 1);
      void this.#catchUp(message.rooms);
    } else if (message.type === 'report') {
      const sent = message.changesSent[this.#bus.node];
      if (sent !== received) this.#pollDueAt = this.#parts.now();
      this.#changesReceived.set(message.node, sent ?? received);
      this.peers.receive(message);
    } else if (message.type === 'askForAll') {
      this.#reporter.reportAllTo(message.node);
    } else {
      this.#parts.registry.loaded(message.room)?.broadcast.showReaction({ reaction: message.reaction });
    }
  }

  async #catchUp(rooms: Changes['rooms']): Promise<void> {
    const { registry, now } = this.#parts;
    const outcomes = await Promise.all(
      rooms.map(([code, seq]) => registry.loaded(code)?.runner.catchUp(seq ?? undefined)),
    );
    if (outcomes.some((outcome) => outcome?.ok === false && outcome.error.reason === 'store_unavailable'))
      this.#pollDueAt = now();
  }

  /** Finds the commits whose announcements were lost. An empty room is skipped, and catches up at the next join. */
  async #poll(): Promise<void> {
    const { registry, store, now } = this.#parts;
    if (now() < this.#pollDueAt && now() > this.#suspectUntil) return;
    this.#pollDueAt = now() + POLL_INTERVAL_MS;
    const codes = registry.rooms.filter((room) => room.isBusy()).map(({ runner }) => runner.code);
    const heads = await store.heads(codes);
    await this.#catchUp(codes.map((code) => [code, heads.get(code) ?? null]));
  }

  async #checkStore(): Promise<void> {
    const { registry, logger, now } = this.#parts;
    let mayMissPeople = true;
    try {
      await this.#poll();
      mayMissPeople = await this.#liveness.findsUnreachableNode();
      this.#lastPollFailed = false;
    } catch (error) {
      if (!this.#lastPollFailed) logger.error({ err: error }, "The other nodes' work could not be read");
      this.#lastPollFailed = true;
    }
    if (!mayMissPeople) return;
    this.#suspectUntil = now() + SUSPICION_MS;
    // Players on an unreachable node look absent, and so do those whom a failing store keeps from joining.
    // Neither may lose a match for it.
    for (const { runner, presence } of registry.rooms) {
      presence.resetAbsences();
      // This wakes a quiet room, whose players may have been offered a claim.
      presence.countElsewhere(this.peers.occupancyOf(runner.code));
    }
  }
}
