import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Presence, ReactionMessage, View } from '@pegroom/protocol';
import {
  type Audience,
  allowsClaims,
  type Entry,
  isCrowd,
  modeOf,
  personalize,
  type Seat,
  seatsConcerned,
  viewFor,
} from '@pegroom/rooms';
import { withMessage } from '@pegroom/words';
import { GONE, type Runner } from '../../runtime/runner.ts';
import { Channel } from './channel.ts';
import { fanOut } from './fan-out.ts';
import { diffViews } from './patch.ts';
import type { PresenceTracker } from './presence.ts';
import type { RoomSocket } from './types.ts';
import { type Credentials, changedTokens, type Viewer, viewerAfter, viewerIn } from './viewer.ts';

const PRESENCE_INTERVAL_MS = 400;

/** A socket that its audience's patch does not fit. */
interface OwnUpdate {
  readonly socket: RoomSocket;
  readonly held: View;
  readonly viewer: Viewer;
}

/** Keeps one room's sockets up to date, with one patch per audience however many sockets it has. */
export class Broadcast extends EventEmitter<{ reaction: [message: ReactionMessage] }> {
  readonly #runner: Runner;
  readonly #viewers = new Map<RoomSocket, Viewer>();
  /** So that one student's move need not look at the others' sockets. */
  readonly #crowdSockets = new Map<string, Set<RoomSocket>>();
  readonly #channels = new Map<Audience, Channel>();
  readonly #presence: PresenceTracker;
  #seats: readonly Seat[];
  #presenceTimer: NodeJS.Timeout | undefined;

  constructor(runner: Runner, presence: PresenceTracker) {
    super();
    this.#presence = presence.on('elsewhere', () => this.#sendPresenceSoon());
    this.#runner = runner;
    this.#seats = runner.room.seats;
    runner.on('change', (entries) => this.#sendUpdates(entries)).on('gone', () => this.#dismissAll());
  }

  get isEmpty(): boolean {
    return this.#viewers.size === 0;
  }

  /** Whether somebody here has yet to be told that an absent player has gone. */
  get awaitsClaim(): boolean {
    if (!allowsClaims(this.#runner.room)) return false;
    const isTold = ({ presence }: Channel): boolean => presence?.away.length === (presence?.gone?.length ?? 0);
    return this.#presenceTimer !== undefined || ![...this.#channels.values()].every(isTold);
  }

  presenceFor(audience: Audience): Presence {
    return this.#presence.presenceFor(audience, this.#runner.room);
  }

  viewerOf(socket: RoomSocket): Viewer | undefined {
    return this.#viewers.get(socket);
  }

  /** Every later change reaches the socket as a patch on the view returned here. */
  add(socket: RoomSocket, credentials: Credentials): { seq: number; view: View; presence: Presence } {
    const { room } = this.#runner;
    const viewer = viewerIn(room, credentials);
    const { audience } = viewer;
    const channel = this.#channels.get(audience) ?? new Channel(this.#runner, audience);
    channel.add(socket);
    this.#channels.set(audience, channel);
    this.#viewers.set(socket, viewer);
    const { seat } = viewer;
    if (seat && isCrowd(audience))
      this.#crowdSockets.set(seat.id, new Set(this.#crowdSockets.get(seat.id)).add(socket));
    this.#count(viewer, 1);

    const presence = this.presenceFor(audience);
    // If the audience now holds two different presences, the next one must go out whatever it says.
    if (channel.sockets.size === 1) channel.presence = presence;
    else if (!isDeepStrictEqual(presence, channel.presence)) channel.presence = undefined;
    return { seq: room.seq, view: personalize(channel.view, viewer.own), presence };
  }

  remove(socket: RoomSocket): void {
    const viewer = this.#viewers.get(socket);
    const channel = viewer && this.#channels.get(viewer.audience);
    if (!channel) return;
    channel.remove(socket);
    if (channel.sockets.size === 0) this.#channels.delete(viewer.audience);
    this.#viewers.delete(socket);
    if (viewer.seat) this.#crowdSockets.get(viewer.seat.id)?.delete(socket);
    this.#count(viewer, -1);
  }

  /** Takes the socket out. The function returned puts it back, and sends it what it missed as one patch. */
  suspend(socket: RoomSocket): () => void {
    const viewer = this.#viewers.get(socket);
    if (!viewer) return () => {};
    const held = this.#viewOf(viewer);
    this.remove(socket);
    return () => {
      if (this.#runner.isGone) return void socket.emit('room:closed', withMessage(GONE).error);
      const { seq, view, presence } = this.add(socket, viewer);
      const patch = diffViews(held, view);
      if (patch.length > 0) socket.emit('room:update', { seq, patch });
      socket.emit('room:presence', presence);
    };
  }

  /** From a spectator on this node. */
  sendReaction(message: ReactionMessage): void {
    this.showReaction(message);
    this.emit('reaction', message);
  }

  /** The crowd is left out, because its traffic must not grow with the room. */
  showReaction(message: ReactionMessage): void {
    for (const [audience, { sockets }] of this.#channels) {
      if (!isCrowd(audience) && audience !== 'projector') fanOut(sockets, ['room:reaction', message]);
    }
  }

  /** Tells of whoever has now been away long enough for a claim. */
  tick(): void {
    if (allowsClaims(this.#runner.room) && !this.#presenceTimer) this.#sendPresence();
  }

  #sendUpdates(entries: readonly Entry[]): void {
    const { room } = this.#runner;
    const { seq } = room;
    const concerned = seatsConcerned(room, entries);
    const ownUpdates = this.#findOwnUpdates(concerned);
    const seatsChanged = room.seats !== this.#seats;
    const excepted = new Set(ownUpdates.map(({ socket }) => socket));
    if (room.seats.length > this.#seats.length && modeOf(room).allowsClaims) this.#presence.resetAbsences();
    this.#seats = room.seats;

    for (const [audience, channel] of this.#channels) {
      // Whoever may have sent a command needs its update before the ack.
      const looksOn = audience === 'spectator' || (!isCrowd(audience) && concerned !== undefined);
      if (looksOn && !seatsChanged) channel.updateThrottled(excepted);
      else channel.update(excepted);
    }
    for (const { socket, held, viewer } of ownUpdates) {
      const before = this.#viewers.get(socket);
      const staysPut = viewer.audience === before?.audience && viewer.seat?.id === before.seat?.id;
      if (staysPut) this.#viewers.set(socket, viewer);
      else this.remove(socket);
      const presence = staysPut ? undefined : this.add(socket, viewer).presence;
      const patch = diffViews(held, this.#viewOf(viewer));
      if (patch.length > 0) fanOut([socket], ['room:update', { seq, patch }], true);
      if (presence) socket.emit('room:presence', presence);
    }
  }

  #findOwnUpdates(seats: ReadonlySet<string> | undefined): OwnUpdate[] {
    const { room } = this.#runner;
    const concerned = { tokens: changedTokens(this.#seats, room.seats), seats };
    const crowd = (): RoomSocket[] =>
      [...(seats ?? this.#crowdSockets.keys())].flatMap((id) => [...(this.#crowdSockets.get(id) ?? [])]);
    const candidates = concerned.tokens.size > 0 ? this.#viewers.keys() : crowd();
    return [...candidates].flatMap((socket) => {
      const before = this.#viewers.get(socket);
      const viewer = before && viewerAfter(before, room, concerned);
      return viewer ? [{ socket, viewer, held: this.#viewOf(before) }] : [];
    });
  }

  #viewOf({ audience, own }: Viewer): View {
    return personalize(this.#channels.get(audience)?.view ?? viewFor(this.#runner.room, audience), own);
  }

  #dismissAll(): void {
    for (const socket of this.#viewers.keys()) {
      this.remove(socket);
      socket.emit('room:closed', withMessage(GONE).error);
    }
  }

  #count({ seat, audience }: Viewer, change: 1 | -1): void {
    if (audience !== 'projector') this.#presence.count(seat, change);
    this.#sendPresenceSoon();
  }

  #sendPresenceSoon(): void {
    this.#presenceTimer ??= setTimeout(() => this.#sendPresence(), PRESENCE_INTERVAL_MS).unref();
  }

  #sendPresence(): void {
    this.#presenceTimer = undefined;
    for (const [audience, channel] of this.#channels) {
      const presence = this.presenceFor(audience);
      if (isDeepStrictEqual(presence, channel.presence)) continue;
      channel.presence = presence;
      fanOut(channel.sockets, ['room:presence', presence]);
    }
  }
}
