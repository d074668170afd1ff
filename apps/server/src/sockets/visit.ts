import { refuse } from '@pegroom/core';
import type {
  CommandAck,
  CommandRequest,
  CreateRequest,
  EntryAck,
  JoinRequest,
  ReactionAck,
  ReactionMessage,
} from '@pegroom/protocol';
import { decideSeating } from '../rooms/decide.ts';
import type { Lobby } from '../rooms/lobby.ts';
import { hashToken, type Person, seatOf } from '../rooms/seats.ts';
import type { LiveRoom } from './live-room.ts';
import type { AdmitReaction } from './rate-limit.ts';
import type { RoomSocket } from './types.ts';

export interface VisitServices {
  readonly lobby: Lobby<LiveRoom>;
  readonly admitReaction: AdmitReaction;
  readonly now: () => number;
}

/** One socket's stay, in one room at a time. A refused create or join leaves it where it was. */
export class Visit {
  readonly #socket: RoomSocket;
  readonly #services: VisitServices;
  #room: LiveRoom | undefined;

  constructor(socket: RoomSocket, services: VisitServices) {
    this.#socket = socket;
    this.#services = services;
  }

  async create({ token, name, settings }: CreateRequest, reply: (ack: EntryAck) => void): Promise<void> {
    const tokenHash = hashToken(token);
    const room = await this.#services.lobby.create({ tokenHash, name }, settings);
    return this.#sit(room, { tokenHash }, reply);
  }

  async join({ code, token, name, as, key }: JoinRequest, reply: (ack: EntryAck) => void): Promise<void> {
    const room = await this.#services.lobby.find(code);
    if (!room) return reply(refuse('no_such_room', 'There is no room with that code. Check it and try again.'));
    if (code !== room.runner.code) {
      if (as === 'spectator') return this.#enter(room, undefined, reply);
      return reply(refuse('not_allowed', 'This code is for watching only. Ask for the room code to take a seat.'));
    }
    const tokenHash = hashToken(token);
    if (as === 'spectator') return this.#enter(room, tokenHash, reply);
    return this.#sit(room, { tokenHash, name, keyHash: key && hashToken(key) }, reply);
  }

  async command(request: CommandRequest, reply: (ack: CommandAck) => void): Promise<void> {
    if (!this.#room) return reply(refuse('not_allowed', 'Join a room first.'));
    const seat = this.#room.broadcast.seatOf(this.#socket);
    if (!seat) return reply(refuse('not_allowed', 'Spectators cannot play.'));
    const outcome = await this.#room.runner.command(
      seat,
      request,
      request.command.type === 'claim' ? this.#room.broadcast.presenceFor(seat.kind).gone : [],
    );
    reply(outcome.ok ? { ok: true, seq: outcome.value } : outcome);
  }

  async react(message: ReactionMessage, reply: (ack: ReactionAck) => void): Promise<void> {
    const room = this.#room;
    if (!room || room.broadcast.seatOf(this.#socket)) return reply(refuse('not_allowed', 'Only spectators react.'));
    if (!(await this.#services.admitReaction(this.#socket.id, room.runner.code)))
      return reply(refuse('rate_limited', 'That is a lot of reactions. Wait a moment.'));
    room.broadcast.sendReaction(message);
    reply({ ok: true });
  }

  leave(): void {
    this.#room?.broadcast.remove(this.#socket);
    this.#room = undefined;
  }

  async #sit(room: LiveRoom, person: Person, reply: (ack: EntryAck) => void): Promise<void> {
    if (!seatOf(room.runner.room.seats, person.tokenHash)) {
      const seating = await room.runner.act((state) => decideSeating(state, person, this.#services.now()));
      if (!seating.ok) return reply(seating);
    }
    this.#enter(room, person.tokenHash, reply);
  }

  /** Subscribes and replies in one step, so that no update can come before the view that it patches. */
  #enter(room: LiveRoom, tokenHash: string | undefined, reply: (ack: EntryAck) => void): void {
    this.leave();
    this.#room = room;
    const code = tokenHash === undefined ? room.runner.room.watchCode : room.runner.code;
    reply({ ok: true, code, now: this.#services.now(), ...room.broadcast.add(this.#socket, tokenHash) });
  }
}
