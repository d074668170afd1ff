import { createHash } from 'node:crypto';
import { refuse } from '@pegroom/core';
import type { CommandAck, CommandRequest, CreateRequest, EntryAck, JoinRequest } from '@pegroom/protocol';
import type { Lobby } from '../rooms/lobby.ts';
import { seatOf } from '../rooms/room.ts';
import type { LiveRoom } from './live-room.ts';
import type { RoomSocket } from './types.ts';

/** Tokens are long and random, so a plain hash is enough to make a stolen store useless for taking seats. */
function hashToken(token: string): string {
  return createHash('sha256').update(token, 'utf16le').digest('base64url');
}

/** One socket's stay, in one room at a time. A refused create or join leaves it where it was. */
export class Visit {
  readonly #socket: RoomSocket;
  readonly #lobby: Lobby<LiveRoom>;
  #room: LiveRoom | undefined;

  constructor(socket: RoomSocket, lobby: Lobby<LiveRoom>) {
    this.#socket = socket;
    this.#lobby = lobby;
  }

  async create({ token, name, settings }: CreateRequest, reply: (ack: EntryAck) => void): Promise<void> {
    const tokenHash = hashToken(token);
    this.#enter(await this.#lobby.create({ tokenHash, name }, settings), tokenHash, reply);
  }

  async join({ code, token, name, as }: JoinRequest, reply: (ack: EntryAck) => void): Promise<void> {
    const room = await this.#lobby.find(code);
    if (!room) return reply(refuse('no_such_room', 'There is no room with that code. Check it and try again.'));
    if (code !== room.runner.code) {
      if (as === 'spectator') return this.#enter(room, undefined, reply);
      return reply(refuse('not_allowed', 'This code is for watching only. Ask for the room code to take a seat.'));
    }
    const tokenHash = hashToken(token);
    if (as === 'player' && !seatOf(room.runner.room, tokenHash)) {
      const seating = await room.runner.seat({ tokenHash, name });
      if (!seating.ok) return reply(seating);
    }
    this.#enter(room, tokenHash, reply);
  }

  async command(request: CommandRequest, reply: (ack: CommandAck) => void): Promise<void> {
    if (!this.#room) return reply(refuse('not_allowed', 'Join a room first.'));
    const seat = this.#room.broadcast.seatOf(this.#socket);
    if (!seat) return reply(refuse('not_allowed', 'Spectators cannot play.'));
    const outcome = await this.#room.runner.command(seat, request);
    reply(outcome.ok ? { ok: true, seq: outcome.value } : outcome);
  }

  leave(): void {
    this.#room?.broadcast.remove(this.#socket);
    this.#room = undefined;
  }

  /** Subscribes and replies in one step, so that no update can come before the view that it patches. */
  #enter(room: LiveRoom, tokenHash: string | undefined, reply: (ack: EntryAck) => void): void {
    this.leave();
    this.#room = room;
    const code = tokenHash === undefined ? room.runner.room.watchCode : room.runner.code;
    reply({ ok: true, code, ...room.broadcast.add(this.#socket, tokenHash) });
  }
}
