import { accept, type Random, type Refused, type Result } from '@pegroom/core';
import {
  type CheckedExportRequest,
  type CommandAck,
  type CommandRequest,
  type CreateRequest,
  type EntryAck,
  type ExportAck,
  type JoinRequest,
  type PlainAck,
  type ReactionMessage,
  refuse,
} from '@pegroom/protocol';
import {
  decideSeating,
  holdsRight,
  keysOf,
  modeOf,
  type Person,
  reportOn,
  type Seat,
  seatOf,
  whyNotOpen,
} from '@pegroom/rooms';
import type { Logger } from 'pino';
import type { RoomRegistry } from '../../runtime/registry.ts';
import { GONE, hashToken, type Runner } from '../../runtime/runner.ts';
import type { Store } from '../../store/store.ts';
import type { RateLimits } from '../limits/rate-limits.ts';
import type { Attempt } from '../limits/wrong-codes.ts';
import { writeReport } from '../report-file.ts';
import type { LiveRoom } from './live-room.ts';
import type { RoomSocket } from './types.ts';
import type { Credentials, Viewer } from './viewer.ts';

export interface SessionServices {
  readonly registry: RoomRegistry<LiveRoom>;
  readonly store: Store;
  readonly limits: RateLimits;
  readonly now: () => number;
  readonly random: Random;
  readonly logger: Logger;
}

export type Answer = Extract<EntryAck | CommandAck | ExportAck | PlainAck, { ok: true }> | Refused;

/** Answers one request. A refusal is put into words as it leaves. */
export type Reply = (answer: Answer) => void;

type Seated = Result<{ room: LiveRoom; seat: Seat }>;

/** Serves the requests of one socket, which is in one room at a time. A refused create or join leaves it where it was. */
export class Session {
  readonly #socket: RoomSocket;
  readonly #services: SessionServices;
  readonly #address: string;
  #room: LiveRoom | undefined;
  /** Set while the socket is asking for another room. It returns the socket to this one. */
  #resume: (() => void) | undefined;

  constructor(socket: RoomSocket, address: string, services: SessionServices) {
    this.#socket = socket;
    this.#services = services;
    this.#address = address;
  }

  get room(): LiveRoom | undefined {
    return this.#room;
  }

  /** Nothing, if the socket is in no room or its room has been deleted. */
  get viewer(): Viewer | undefined {
    return this.#room?.broadcast.viewerOf(this.#socket);
  }

  create(request: CreateRequest, reply: Reply): Promise<void> {
    return this.#changeRooms(() => this.#create(request, reply));
  }

  join(request: JoinRequest, reply: Reply): Promise<void> {
    const runner = this.#room?.runner;
    const isSameRoom = request.code === runner?.code || request.code === runner?.room.watchCode;
    return isSameRoom ? this.#join(request, reply) : this.#changeRooms(() => this.#join(request, reply));
  }

  /** An update does not name its room, so none of the old room's is sent unless the new one is refused. */
  async #changeRooms(enter: () => Promise<void>): Promise<void> {
    this.#resume = this.#room?.broadcast.suspend(this.#socket);
    try {
      await enter();
    } finally {
      this.#resume?.();
      this.#resume = undefined;
    }
  }

  async #create({ token, name, settings }: CreateRequest, reply: Reply): Promise<void> {
    const tokenHash = hashToken(token);
    const { registry, limits, store } = this.#services;
    // Creating again is also how a creator reconnects.
    if (!(await limits.admitNewRoom(this.#address)) && !(await store.findByCreator(tokenHash)))
      return reply(refuse('rate_limited', 'too_many_rooms'));
    const refused = whyNotOpen(settings);
    if (refused) return reply(refused);
    const room = await registry.create({ tokenHash, name }, settings);
    for (const code of [room.runner.code, room.runner.room.watchCode]) await this.#admitCode(code, 'held');
    return this.#takeSeat(room, { tokenHash }, reply);
  }

  async #join({ code, token, name, as, key }: JoinRequest, reply: Reply): Promise<void> {
    const room = await this.#services.registry.find(code);
    const [tokenHash, keyHash] = [hashToken(token), key && hashToken(key)];
    const isHeld =
      room?.runner.code === code && holdsRight(room.runner.room.seats, { tokenHash, keyHash }, this.#services.now());
    if (!(await this.#admitCode(code, isHeld ? 'held' : room ? 'right' : 'wrong')))
      return reply(refuse('rate_limited', 'too_many_codes'));
    if (!room) return reply(refuse('no_such_room', 'no_such_room'));
    if (code !== room.runner.code) {
      if (as === 'spectator') return this.#enter(room, {}, reply);
      return reply(refuse('not_allowed', 'watch_code_only'));
    }
    if (as === 'spectator') return this.#enter(room, { tokenHash }, reply);
    if (as === 'player') return this.#takeSeat(room, { tokenHash, name, keyHash }, reply);
    if (keyHash && keysOf(room.runner.room.seats).projector.includes(keyHash))
      return this.#enter(room, { projectorKeyHash: keyHash }, reply);
    reply(refuse('not_allowed', 'projector_key_revoked'));
  }

  async command(request: CommandRequest, reply: Reply): Promise<void> {
    const known = this.#seat();
    const seated = known.ok ? known : await this.#seatInLog();
    if (!seated.ok) return reply(seated);
    const { room, seat } = seated.value;
    const outcome = await room.runner.command(seat, request, room.presence);
    reply(outcome.ok ? { ok: true, seq: outcome.value } : outcome);
  }

  async react(message: ReactionMessage, reply: Reply): Promise<void> {
    const room = this.#room;
    if (room?.broadcast.viewerOf(this.#socket)?.audience !== 'spectator')
      return reply(refuse('not_allowed', 'spectator_only'));
    if (!(await this.#services.limits.admitReaction(this.#socket.id, room.runner.code)))
      return reply(refuse('rate_limited', 'too_many_reactions'));
    room.broadcast.sendReaction(message);
    reply({ ok: true });
  }

  async export(request: CheckedExportRequest, reply: Reply): Promise<void> {
    const owned = await this.#ownedRoom();
    if (!owned.ok) return reply(owned);
    const { code, room } = owned.value;
    if (!(await this.#services.limits.admitExport(code))) return reply(refuse('rate_limited', 'too_many_reports'));
    const text = await writeReport(reportOn(room), request);
    reply({ ok: true, filename: `pegroom-${room.settings.mode}-${code}.${request.format}`, text });
  }

  async delete(reply: Reply): Promise<void> {
    const owned = await this.#ownedRoom();
    if (!owned.ok) return reply(owned);
    await this.#services.registry.delete(owned.value.code);
    this.#services.logger.info('A teacher deleted a class');
    reply({ ok: true });
  }

  leave(): void {
    this.#room?.broadcast.remove(this.#socket);
    this.#room = undefined;
    this.#resume = undefined;
  }

  #admitCode(code: string, finding: Attempt['finding']): Promise<boolean> {
    return this.#services.limits.admitCode({ address: this.#address, socketId: this.#socket.id, code, finding });
  }

  #seat(): Seated {
    const room = this.#room;
    if (!room) return refuse('not_allowed', 'not_in_room');
    if (room.runner.isGone) return GONE;
    const seat = room.broadcast.viewerOf(this.#socket)?.seat;
    return seat ? accept({ room, seat }) : refuse('not_allowed', 'spectating');
  }

  /** Through another node, the seat may have been taken, moved or deleted. */
  async #seatInLog(): Promise<Seated> {
    const caughtUp = await this.#room?.runner.catchUp();
    return caughtUp?.ok === false ? caughtUp : this.#seat();
  }

  /** A room that has a report can be exported or deleted, by its creator alone. */
  async #ownedRoom(): Promise<Result<Runner>> {
    const seated = await this.#seatInLog();
    if (!seated.ok && seated.error.code !== 'not_allowed') return seated;
    const runner = seated.ok && seated.value.seat.kind === 'creator' ? seated.value.room.runner : undefined;
    return runner && modeOf(runner.room).report ? accept(runner) : refuse('not_allowed', 'not_class_host');
  }

  async #takeSeat(room: LiveRoom, person: Person, reply: Reply): Promise<void> {
    const { now, random } = this.#services;
    const { runner } = room;
    const isSeated = (): boolean => seatOf(runner.room.seats, person.tokenHash) !== undefined;
    if (!isSeated()) {
      // A spectator of this room steps out just before the broadcast, or its seating would reach it ahead of the ack.
      const stepOut = (): void => {
        if (isSeated()) this.leave();
      };
      if (room === this.#room) runner.setMaxListeners(0).prependListener('change', stepOut);
      const seating = await runner.act((state) => decideSeating(state, person, now(), random));
      runner.off('change', stepOut);
      if (!seating.ok && !isSeated()) return reply(seating);
    }
    this.#enter(room, { tokenHash: person.tokenHash }, reply);
  }

  /** Subscribes and replies in one step, so that no update can come before the view that it patches. */
  #enter(room: LiveRoom, credentials: Credentials, reply: Reply): void {
    const { runner, broadcast } = room;
    if (runner.isGone) {
      reply(GONE);
      return;
    }
    this.leave();
    this.#room = room;
    const code = credentials.tokenHash || credentials.projectorKeyHash ? runner.code : runner.room.watchCode;
    reply({ ok: true, code, now: this.#services.now(), ...broadcast.add(this.#socket, credentials) });
  }
}
