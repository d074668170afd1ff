import type { Presence, View } from '@pegroom/protocol';
import { type Audience, modeOf, viewFor } from '@pegroom/rooms';
import type { Runner } from '../../runtime/runner.ts';
import { fanOut } from './fan-out.ts';
import { diffViews } from './patch.ts';
import type { RoomSocket } from './types.ts';

/** With fewer spectators or seats than this, an update is too cheap to be worth holding back. */
export const CROWD = 50;
/** So that no one room can take all of a node's time. */
const SPECTATORS_PER_MS = 25;
/** A browser that follows a whole class or race checks and draws all of it after each update. */
const WALL_INTERVAL_MS = 100;

/** One audience's sockets on this node, and what they were last sent. */
export class Channel {
  presence: Presence | undefined;
  readonly #sockets = new Set<RoomSocket>();
  readonly #runner: Runner;
  readonly #audience: Audience;
  #view: View;
  #sentAt = Number.NEGATIVE_INFINITY;
  #trailingUpdate: NodeJS.Timeout | undefined;

  constructor(runner: Runner, audience: Audience) {
    this.#runner = runner;
    this.#audience = audience;
    this.#view = viewFor(runner.room, audience);
  }

  get view(): View {
    return this.#view;
  }

  get sockets(): ReadonlySet<RoomSocket> {
    return this.#sockets;
  }

  /** Afterwards `view` is the room as it stands, which the newcomer must be given. */
  add(socket: RoomSocket): void {
    if (this.#trailingUpdate) this.update();
    this.#sockets.add(socket);
  }

  remove(socket: RoomSocket): void {
    this.#sockets.delete(socket);
    if (this.#sockets.size === 0) this.#cancelTrailingUpdate();
  }

  /** One patch, encoded once, brings every socket up to the room as it stands. */
  update(except?: ReadonlySet<RoomSocket>): void {
    const { room } = this.#runner;
    const view = viewFor(room, this.#audience);
    const patch = diffViews(this.#view, view);
    this.#cancelTrailingUpdate();
    this.#view = view;
    if (patch.length === 0) return;
    this.#sentAt = performance.now();
    const recipients = except?.size ? [...this.#sockets].filter((socket) => !except.has(socket)) : this.#sockets;
    fanOut(recipients, ['room:update', { seq: room.seq, patch }], this.#sockets.size < CROWD);
  }

  /** For onlookers. A crowd that has just had an update waits, and then gets all that it missed in one patch. */
  updateThrottled(except: ReadonlySet<RoomSocket>): void {
    const wait = this.#sentAt + this.#intervalMs() - performance.now();
    if (wait <= 0) this.update(except);
    else this.#trailingUpdate ??= setTimeout(() => this.update(), wait).unref();
  }

  #cancelTrailingUpdate(): void {
    clearTimeout(this.#trailingUpdate);
    this.#trailingUpdate = undefined;
  }

  #intervalMs(): number {
    const { room } = this.#runner;
    const followsCrowd = this.#audience !== 'spectator' || modeOf(room).seatsInView !== undefined;
    if (followsCrowd && room.seats.length >= CROWD) return WALL_INTERVAL_MS;
    if (this.#audience !== 'spectator') return 0;
    return this.#sockets.size < CROWD ? 0 : this.#sockets.size / SPECTATORS_PER_MS;
  }
}
