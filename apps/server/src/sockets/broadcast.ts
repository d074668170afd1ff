import { isDeepStrictEqual } from 'node:util';
import type { Presence, ReactionMessage, View } from '@pegroom/protocol';
import type { Audience } from '../rooms/mode.ts';
import type { Runner } from '../rooms/runner.ts';
import { type Seat, seatOf } from '../rooms/seats.ts';
import { personalize, viewFor } from '../rooms/view.ts';
import { diffViews } from './patch.ts';
import { Attendance } from './presence.ts';
import type { RoomServer, RoomSocket } from './types.ts';

const PRESENCE_INTERVAL_MS = 400;

interface Viewer {
  /** Missing for whoever came by the watch code, and so can never hold a seat. */
  readonly tokenHash: string | undefined;
  readonly seat: Seat | undefined;
}

/** What one audience was last sent. */
interface Channel {
  readonly sockets: Set<RoomSocket>;
  view: View;
  presence?: Presence;
}

const audienceOf = ({ seat }: Viewer): Audience => seat?.kind ?? 'spectator';

function changedTokens(before: readonly Seat[], after: readonly Seat[]): Set<string | undefined> {
  const pairs = after.map(({ tokenHash }, index) => [before[index]?.tokenHash, tokenHash]);
  return new Set(pairs.filter(([was, is]) => was !== is).flat());
}

/** Keeps one room's sockets up to date, with one patch per audience however many sockets it has. */
export class Broadcast {
  readonly #io: RoomServer;
  readonly #runner: Runner;
  readonly #viewers = new Map<RoomSocket, Viewer>();
  readonly #channels = new Map<Audience, Channel>();
  readonly #attendance: Attendance;
  #seats: readonly Seat[];
  #presenceTimer: NodeJS.Timeout | undefined;

  constructor(io: RoomServer, runner: Runner, now: () => number) {
    this.#attendance = new Attendance(now);
    this.#io = io;
    this.#runner = runner;
    this.#seats = runner.room.seats;
    runner.on('change', () => this.#sendUpdates());
  }

  get isEmpty(): boolean {
    return this.#viewers.size === 0;
  }

  presenceFor(audience: Audience): Presence {
    return this.#attendance.presenceFor(audience, this.#runner.room);
  }

  seatOf(socket: RoomSocket): Seat | undefined {
    return this.#viewers.get(socket)?.seat;
  }

  /** Every later change reaches the socket as a patch on the view returned here. */
  add(socket: RoomSocket, tokenHash: string | undefined): { seq: number; view: View; presence: Presence } {
    const { room } = this.#runner;
    const viewer = { tokenHash, seat: tokenHash === undefined ? undefined : seatOf(room.seats, tokenHash) };
    const audience = audienceOf(viewer);
    const channel = this.#channels.get(audience) ?? { sockets: new Set(), view: viewFor(room, audience) };
    this.#channels.set(audience, channel);
    this.#viewers.set(socket, viewer);
    channel.sockets.add(socket);
    void socket.join(this.#nameOf(audience));
    this.#count(viewer, 1);

    const presence = this.#attendance.presenceFor(audience, room);
    // If the audience now holds two different presences, the next one must go out whatever it says.
    if (channel.sockets.size === 1) channel.presence = presence;
    else if (!isDeepStrictEqual(presence, channel.presence)) channel.presence = undefined;
    return { seq: room.seq, view: personalize(channel.view, viewer.seat), presence };
  }

  remove(socket: RoomSocket): void {
    const viewer = this.#viewers.get(socket);
    if (!viewer) return;
    const audience = audienceOf(viewer);
    const channel = this.#channels.get(audience);
    channel?.sockets.delete(socket);
    if (channel?.sockets.size === 0) this.#channels.delete(audience);
    this.#viewers.delete(socket);
    void socket.leave(this.#nameOf(audience));
    this.#count(viewer, -1);
  }

  /** Not to students, whose traffic must not grow with the room. */
  sendReaction(message: ReactionMessage): void {
    const audiences: Audience[] = ['creator', 'opponent', 'spectator'];
    this.#io.local.to(audiences.map((audience) => this.#nameOf(audience))).emit('room:reaction', message);
  }

  /** Tells of whoever has now been away long enough for a claim. */
  tick(): void {
    if (this.#runner.room.settings.mode === 'match' && !this.#presenceTimer) this.#sendPresence();
  }

  #sendUpdates(): void {
    const { room } = this.#runner;
    // First, so that a socket that has lost its seat gets none of that seat's news.
    const reseated = room.seats === this.#seats ? [] : this.#takeOut(changedTokens(this.#seats, room.seats));
    if (room.seats.length > this.#seats.length) this.#attendance.forgiveAbsence();
    this.#seats = room.seats;
    for (const [audience, channel] of this.#channels) {
      const view = viewFor(room, audience);
      const patch = diffViews(channel.view, view);
      channel.view = view;
      if (patch.length > 0) this.#io.local.to(this.#nameOf(audience)).emit('room:update', { seq: room.seq, patch });
    }
    for (const { socket, tokenHash, held } of reseated) {
      const { seq, view, presence } = this.add(socket, tokenHash);
      socket.emit('room:update', { seq, patch: diffViews(held, view) });
      socket.emit('room:presence', presence);
    }
  }

  /** Removes every socket of the tokens that have taken or lost a seat, and returns each with the view that it holds. */
  #takeOut(tokenHashes: ReadonlySet<string | undefined>): { socket: RoomSocket; tokenHash: string; held: View }[] {
    return [...this.#viewers].flatMap(([socket, viewer]) => {
      const { tokenHash, seat } = viewer;
      const shared = this.#channels.get(audienceOf(viewer))?.view;
      if (!shared || tokenHash === undefined || !tokenHashes.has(tokenHash)) return [];
      this.remove(socket);
      return [{ socket, tokenHash, held: personalize(shared, seat) }];
    });
  }

  #count({ seat }: Viewer, change: 1 | -1): void {
    this.#attendance.count(seat, change);
    this.#presenceTimer ??= setTimeout(() => this.#sendPresence(), PRESENCE_INTERVAL_MS).unref();
  }

  #sendPresence(): void {
    this.#presenceTimer = undefined;
    for (const [audience, channel] of this.#channels) {
      const presence = this.presenceFor(audience);
      if (isDeepStrictEqual(presence, channel.presence)) continue;
      channel.presence = presence;
      this.#io.local.to(this.#nameOf(audience)).emit('room:presence', presence);
    }
  }

  #nameOf(audience: Audience): string {
    return `${this.#runner.code}/${audience}`;
  }
}
