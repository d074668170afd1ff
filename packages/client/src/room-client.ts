import type { Refused } from '@pegroom/core';
import {
  type Command,
  type CommandAck,
  type EntryAck,
  type ErrorCode,
  type ExportAck,
  type ExportRequest,
  entryAckSchema,
  exportAckSchema,
  type PlainAck,
  presenceSchema,
  type Reaction,
  type RoomError,
  reactionMessageSchema,
  refusedSchema,
} from '@pegroom/protocol';
import { Attempts } from './attempts.ts';
import { type Link, openLink } from './link.ts';
import { Outbox } from './outbox.ts';
import { CLOSED, type Entrance, type RoomState, type Timing, UNREADABLE } from './room-state.ts';
import { Sender } from './sender.ts';
import { applyUpdate, type Snapshot } from './snapshot.ts';
import { newToken } from './token.ts';

/** One connection to one room. It rejoins after any break, and resends each command until it has an answer. */
export class RoomClient {
  readonly token: string;
  readonly #link: Link;
  readonly #entrance: Entrance;
  readonly #timing: Timing;
  readonly #outbox = new Outbox();
  readonly #sender: Sender;
  readonly #attempts: Attempts;
  readonly #listeners = new Set<(state: RoomState) => void>();
  #state: RoomState = { status: 'connecting', pending: [] };

  constructor(serverUrl: string, entrance: Entrance, { answerMs = 6000, retryMs = 500 }: Partial<Timing> = {}) {
    this.token = entrance.token ?? newToken();
    this.#entrance = entrance;
    this.#timing = { answerMs, retryMs };
    this.#link = openLink(serverUrl)
      .on('connect', () => this.#enter())
      .on('connect_error', () => this.#lose())
      .on('disconnect', (reason) => {
        this.#lose();
        if (reason === 'io server disconnect') this.#link.connect();
      })
      .on('room:update', (update) => this.#patch(update))
      .on('room:closed', (reason) => this.#end(refusedSchema.shape.error.safeParse(reason).data ?? UNREADABLE))
      .on('room:presence', (message) => {
        const presence = presenceSchema.safeParse(message).data;
        if (presence && this.#state.room) this.#set({ room: { ...this.#state.room, presence } });
      })
      .connect();
    this.#attempts = new Attempts(retryMs);
    this.#sender = new Sender(this.#link, this.#outbox, this.#timing, {
      answered: () => this.#set({}),
      silent: () => this.#reconnect(),
    });
  }

  get state(): RoomState {
    return this.#state;
  }

  /** Calls `listener` on every change, until the returned function is called. */
  subscribe(listener: (state: RoomState) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Resolves with the room once `test` holds for it, or at once on entering. Rejects if the client ends first. */
  until(test: (room: Snapshot) => boolean = () => true): Promise<Snapshot> {
    return new Promise((resolve, reject) => {
      const check = ({ status, room, error = CLOSED }: RoomState): void => {
        if (status === 'ended') reject(Object.assign(new Error(error.message), { code: error.code }));
        else if (status === 'live' && room && test(room)) resolve(room);
        else return;
        unsubscribe();
      };
      const unsubscribe = this.subscribe(check);
      check(this.#state);
    });
  }

  /** Resolves with the server's answer, however many reconnections that takes. */
  send(command: Command): Promise<CommandAck> {
    const { status, room, error = CLOSED } = this.#state;
    if (status === 'ended') return Promise.resolve({ ok: false, error });
    const answer = this.#outbox.add(command, room?.seq);
    this.#set({});
    this.#sender.sendNext();
    return answer;
  }

  /** Unlike a command, a reaction is never sent again: late, it would be about another move. */
  react(reaction: Reaction): Promise<PlainAck> {
    return this.#askOnce((link) => link.emitWithAck('room:react', { reaction }));
  }

  /** A class's report, for its host. */
  export(request: ExportRequest): Promise<ExportAck> {
    return this.#askOnce((link) =>
      link
        .emitWithAck('room:export', request)
        .then((ack) => exportAckSchema.safeParse(ack).data ?? { ok: false, error: UNREADABLE }),
    );
  }

  /** Erases a class and all its data, for its host. The client then ends, as does everyone's. */
  async delete(): Promise<PlainAck> {
    const ack = await this.#askOnce((link) => link.emitWithAck('room:delete', {}));
    // The news reaches the host too, and ahead of the answer.
    return this.#state.error?.code === 'no_such_room' ? { ok: true } : ack;
  }

  onReaction(listener: (reaction: Reaction) => void): void {
    this.#link.on('room:reaction', (message) => {
      const reaction = reactionMessageSchema.safeParse(message).data?.reaction;
      if (reaction) listener(reaction);
    });
  }

  /** Checks the connection now and not at the next ping. Call it when a device wakes or comes online. */
  wake(): void {
    if (this.#state.status === 'ended') return;
    if (this.#link.connected) this.#enter(this.#timing.answerMs / 3);
    else this.#reconnect();
  }

  /** Hangs up. The seat stays taken, and its token gets it back. */
  close(): void {
    this.#end(undefined);
  }

  async #askOnce<Ack>(ask: (link: ReturnType<Link['timeout']>) => Promise<Ack>): Promise<Ack | Refused<ErrorCode>> {
    const lost = { ok: false, error: CLOSED } as const;
    return this.#state.status === 'live' ? ask(this.#link.timeout(this.#timing.answerMs)).catch(() => lost) : lost;
  }

  #enter(patienceMs = this.#timing.answerMs): void {
    this.#newAttempt();
    const link = this.#link.timeout(patienceMs);
    const { token } = this;
    // A callback and not a promise: the view must be in place before the update that may follow it.
    const onAnswer = this.#attempts.whileCurrent((silence: Error | null, ack: EntryAck) => {
      if (silence) this.#reconnect();
      else this.#onEntryAck(ack);
    });
    const entrance = this.#entrance;
    const code = this.#state.room?.code;
    if (!('settings' in entrance)) link.emit('room:join', { ...entrance, token }, onAnswer);
    else if (code) link.emit('room:join', { code, token, as: 'player' }, onAnswer);
    else link.emit('room:create', { ...entrance, token }, onAnswer);
  }

  #onEntryAck(ack: EntryAck): void {
    if (!entryAckSchema.safeParse(ack).success) {
      this.#end(UNREADABLE);
    } else if (ack.ok) {
      const { code, seq, view, presence, now } = ack;
      const room = { code, seq, view, presence, serverAheadMs: now - Date.now() };
      const resume = this.#attempts.whileCurrent(() => this.#sender.resume());
      this.#set({ status: 'live', room, error: undefined });
      resume();
    } else if (ack.error.code === 'unavailable' || ack.error.code === 'rate_limited') {
      this.#set({ status: 'reconnecting', error: ack.error });
      this.#attempts.retryLater(() => this.#enter());
    } else {
      this.#end(ack.error);
    }
  }

  #patch(update: unknown): void {
    if (!this.#state.room) return;
    const room = applyUpdate(this.#state.room, update);
    if (room) this.#set({ room });
    else this.#reconnect();
  }

  #newAttempt(): void {
    this.#sender.halt();
    this.#attempts.beginAnother();
  }

  #lose(): void {
    this.#newAttempt();
    if (this.#state.status !== 'ended') this.#set({ status: 'reconnecting' });
  }

  #reconnect(): void {
    this.#link.disconnect();
    if (this.#state.status !== 'ended') this.#link.connect();
  }

  #end(error: RoomError | undefined): void {
    if (this.#state.status === 'ended') return;
    this.#outbox.refuse({ ok: false, error: error ?? CLOSED });
    this.#set({ status: 'ended', error });
    this.#link.disconnect();
  }

  #set(change: Partial<RoomState>): void {
    this.#state = { ...this.#state, ...change, pending: this.#outbox.commands };
    for (const listener of [...this.#listeners]) listener(this.#state);
  }
}
