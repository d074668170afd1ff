import { EventEmitter } from 'node:events';
import { msg } from '@lit/localize';
import { accept, type Random, type Refused, type Result, refuse } from '@pegroom/core';
import type { CommandRequest, ErrorCode, RoomError } from '@pegroom/protocol';
import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';
import { decideCommand } from './decide.ts';
import type { Entry } from './events.ts';
import type { Decision } from './mode.ts';
import { applyEntry, type Room, replay } from './room.ts';
import type { Seat } from './seats.ts';

export interface Services {
  readonly store: Store;
  readonly now: () => number;
  readonly random: Random;
  readonly logger: Logger;
}

/** The `seq` at which a request took effect. */
export type Outcome = Result<number, ErrorCode>;

interface Request {
  readonly cause?: Entry['cause'];
  decide(room: Room): Decision;
  settle(outcome: Outcome): void;
}

export const UNAVAILABLE: Refused<'unavailable'> = refuse(
  'unavailable',
  msg('The server cannot reach its storage just now. Try again in a moment.'),
);

export const GONE: Refused<'no_such_room'> = refuse('no_such_room', msg('This room has been deleted.'));

const keyOf = ({ seat, moves = 0, id }: NonNullable<Entry['cause']>): string => `${seat} ${moves} ${id}`;

/**
 * Orders one room's requests: decide, append, announce, answer. Nothing is announced or answered before its commit,
 * and requests that arrive during one commit share the next.
 */
export class Runner extends EventEmitter<{ change: [entries: readonly Entry[]]; gone: [reason: RoomError] }> {
  readonly code: string;
  readonly #services: Services;
  readonly #applied = new Map<string, number>();
  #room: Room;
  #queue: Request[] = [];
  #draining: Promise<void> | undefined;
  /** Set while the store may hold entries that this runner has not seen. */
  #mayBeBehind = false;
  #isGone = false;

  constructor(code: string, log: readonly Entry[], services: Services) {
    super();
    this.code = code;
    this.#services = services;
    this.#room = replay(log);
    this.#remember(log);
  }

  /** Holds committed entries only. */
  get room(): Room {
    return this.#room;
  }

  get isBusy(): boolean {
    return this.#draining !== undefined;
  }

  get isGone(): boolean {
    return this.#isGone;
  }

  /** The store no longer has the room. */
  markGone(): void {
    if (this.#isGone) return;
    this.#isGone = true;
    this.emit('gone', GONE.error);
  }

  /** For whatever no seat commands: a seating, or the clock. It takes its turn with the commands. */
  act(decide: (room: Room) => Decision): Promise<Outcome> {
    return this.#submit({ decide });
  }

  command(actor: Seat, request: CommandRequest, gone: readonly string[] = []): Promise<Outcome> {
    const { random } = this.#services;
    return this.#submit({
      cause: { seat: actor.id, moves: actor.formerTokenHashes?.length, id: request.id },
      decide: (room) => decideCommand(room, request, { actor, gone, random, seats: room.seats }),
    });
  }

  /** Resolves once every request so far has its answer. */
  async settled(): Promise<void> {
    await this.#draining;
  }

  #submit(request: Omit<Request, 'settle'>): Promise<Outcome> {
    return new Promise((settle) => {
      this.#queue.push({ ...request, settle });
      this.#draining ??= this.#drain();
    });
  }

  async #drain(): Promise<void> {
    do {
      const batch = this.#queue.splice(0);
      const outcomes = await this.#commit(batch).catch((error: unknown): Outcome[] => {
        this.#services.logger.error({ err: error }, 'A commit failed');
        return [];
      });
      for (const [index, request] of batch.entries()) request.settle(outcomes[index] ?? UNAVAILABLE);
    } while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  async #commit(batch: readonly Request[]): Promise<Outcome[]> {
    const { store } = this.#services;
    if (this.#isGone) return batch.map(() => GONE);
    if (this.#mayBeBehind) {
      const missed = await store.read(this.code, this.#room.seq);
      this.#adopt(missed.reduce(applyEntry, this.#room), missed);
    }
    const { room, entries, outcomes } = this.#decide(batch);
    if (entries.length === 0) return outcomes;
    this.#mayBeBehind = true;
    const written = await store.append(this.code, entries);
    if (written === 'gone') this.markGone();
    if (written !== 'committed') return this.#commit(batch);
    this.#adopt(room, entries);
    return outcomes;
  }

  #decide(batch: readonly Request[]): { room: Room; entries: Entry[]; outcomes: Outcome[] } {
    let room = this.#room;
    const entries: Entry[] = [];
    const inBatch = new Map<string, number>();
    const outcomes = batch.map(({ cause, decide }): Outcome => {
      const firstAnswer = cause && (this.#applied.get(keyOf(cause)) ?? inBatch.get(keyOf(cause)));
      if (firstAnswer) return accept(firstAnswer);
      const events = decide(room);
      if (!events.ok) return events;
      if (events.value.length === 0) return accept(room.seq);
      const entry: Entry = { seq: room.seq + 1, time: this.#services.now(), cause, events: [...events.value] };
      room = applyEntry(room, entry);
      entries.push(entry);
      if (cause) inBatch.set(keyOf(cause), entry.seq);
      return accept(entry.seq);
    });
    return { room, entries, outcomes };
  }

  #adopt(room: Room, entries: readonly Entry[]): void {
    this.#room = room;
    this.#mayBeBehind = false;
    this.#remember(entries);
    if (entries.length > 0) this.emit('change', entries);
  }

  #remember(entries: readonly Entry[]): void {
    for (const { cause, seq } of entries) if (cause) this.#applied.set(keyOf(cause), seq);
  }
}
