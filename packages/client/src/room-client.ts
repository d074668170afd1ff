import {
  type Command,
  type CommandAck,
  commandAckSchema,
  type EntryAck,
  type ExportAck,
  type ExportRequest,
  entryAckSchema,
  exportAckSchema,
  type JoinRequest,
  type PlainAck,
  presenceSchema,
  type Reaction,
  type RefusedAck,
  type RoomError,
  reactionMessageSchema,
  refusedSchema,
  type SettingsRequest,
} from '@pegroom/protocol';
import { newToken, Outbox } from './outbox.ts';
import { applyUpdate, CLOSED, RoomObservable, type RoomState, UNREADABLE } from './room-state.ts';
import { causeOf, createSocket, disconnect, type RoomSocket } from './socket.ts';

/** Either creates a room or joins one. Pass an earlier client's token to get its seat back. */
export type Entrance = { readonly token?: string } & (
  | { readonly name: string; readonly settings: SettingsRequest }
  | Readonly<Omit<JoinRequest, 'token'>>
);

export interface Timing {
  /** Silence for this long means that the connection is dead. */
  readonly answerMs: number;
  readonly retryMs: number;
}

/** After each join that times out, the next is given twice as long, since a large view takes time on a slow line. */
const MOST_JOIN_DOUBLINGS = 3;

/** What a page needs of a room, whether that is on a server or in the page itself. */
export type RoomLink = Omit<RoomClient, 'onReaction'>;

/** One connection to one room. It rejoins after any break, and resends each command until it has an answer. */
export class RoomClient extends RoomObservable {
  readonly token: string;
  readonly #socket: RoomSocket;
  readonly #entrance: Entrance;
  readonly #timing: Timing;
  readonly #outbox = new Outbox();
  /** Counts joins and breaks, so that an answer or a retry from before the latest is ignored. */
  #attempt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Commands go one at a time, so that each one's `at` can name the one before it. */
  #maySend = false;
  #joinTimeouts = 0;
  #exportsUnderWay = 0;

  constructor(serverUrl: string, entrance: Entrance, { answerMs = 6000, retryMs = 500 }: Partial<Timing> = {}) {
    super();
    this.token = entrance.token ?? newToken();
    this.#entrance = entrance;
    this.#timing = { answerMs, retryMs };
    this.#socket = createSocket(serverUrl, 'code' in entrance ? entrance.code : undefined)
      .on('connect', () => this.#enter())
      .on('connect_error', (error) => {
        const cause = causeOf(error) ?? error.message;
        this.#onDisconnect({
          code: 'unavailable',
          message: `No Pegroom server answers at ${serverUrl}: ${cause}.`,
          cause,
        });
      })
      .on('disconnect', (reason) => {
        this.#onDisconnect();
        if (reason === 'io server disconnect') this.#socket.connect();
      })
      .on('room:update', (update) => this.#patch(update))
      .on('room:closed', (reason) => this.#end(refusedSchema.shape.error.safeParse(reason).data ?? UNREADABLE))
      .on('room:presence', (message) => {
        const presence = presenceSchema.safeParse(message).data;
        if (presence && this.state.room) this.#set({ room: { ...this.state.room, presence } });
      })
      .connect();
  }

  /** Resolves with the server's answer, however many reconnections that takes. */
  send(command: Command): Promise<CommandAck> {
    const { status, room, error = CLOSED } = this.state;
    if (status === 'ended') return Promise.resolve({ ok: false, error });
    const answer = this.#outbox.add(command, room?.seq);
    this.#set({});
    this.#sendNext();
    return answer;
  }

  /** Unlike a command, a reaction is never sent again: late, it would be about another move. */
  react(reaction: Reaction): Promise<PlainAck> {
    return this.#askOnce(() => this.#socket.timeout(this.#timing.answerMs).emitWithAck('room:react', { reaction }));
  }

  /** A class's report, for its host. A large one takes long on a slow line, so it fails only if the connection does. */
  async export(request: ExportRequest): Promise<ExportAck> {
    this.#exportsUnderWay++;
    const ack = await this.#askOnce(() => this.#socket.emitWithAck('room:export', request));
    this.#exportsUnderWay--;
    return exportAckSchema.safeParse(ack).data ?? { ok: false, error: UNREADABLE };
  }

  /** Erases a class and all its data, for its host. The client then ends, as does everyone's. */
  async delete(): Promise<PlainAck> {
    const ack = await this.#askOnce(() => this.#socket.timeout(this.#timing.answerMs).emitWithAck('room:delete', {}));
    // The news reaches the host too, and ahead of the answer.
    return this.state.error?.code === 'no_such_room' ? { ok: true } : ack;
  }

  onReaction(listener: (reaction: Reaction) => void): void {
    this.#socket.on('room:reaction', (message) => {
      const reaction = reactionMessageSchema.safeParse(message).data?.reaction;
      if (reaction) listener(reaction);
    });
  }

  /** Checks the connection now and not at the next ping. Call it when a device wakes or comes online. */
  wake(): void {
    if (this.state.status === 'ended') return;
    if (this.#socket.connected) this.#enter(this.#timing.answerMs / 3);
    else this.#reconnect();
  }

  /** Disconnects. The seat stays taken, and its token gets it back. */
  close(): void {
    this.#end(undefined);
  }

  async #askOnce<Ack>(ask: () => Promise<Ack>): Promise<Ack | RefusedAck> {
    const lost = { ok: false, error: CLOSED } as const;
    return this.state.status === 'live' ? ask().catch(() => lost) : lost;
  }

  #enter(timeoutMs = this.#timing.answerMs): void {
    this.#newAttempt();
    const { token } = this;
    // A callback and not a promise: the view must be in place before the update that may follow it.
    const onAck = this.#expectAck(timeoutMs * 2 ** this.#joinTimeouts, (ack: EntryAck) => {
      this.#joinTimeouts = 0;
      this.#onEntryAck(ack);
    });
    const entrance = this.#entrance;
    const code = this.state.room?.code;
    if (!('settings' in entrance)) this.#socket.emit('room:join', { ...entrance, token }, onAck);
    else if (code) this.#socket.emit('room:join', { code, token, as: 'player' }, onAck);
    else this.#socket.emit('room:create', { ...entrance, token }, onAck);
  }

  #onEntryAck(ack: EntryAck): void {
    if (!entryAckSchema.safeParse(ack).success) {
      this.#end(UNREADABLE);
    } else if (ack.ok) {
      const { code, seq, view, presence, now } = ack;
      const room = { code, seq, view, presence, serverAheadMs: now - Date.now() };
      const resume = this.#ifCurrent(() => this.#resumeSending());
      this.#set({ status: 'live', room, error: undefined });
      resume();
    } else if (ack.error.code === 'unavailable' || ack.error.code === 'rate_limited') {
      this.#startTimer(this.#timing.retryMs, () => this.#enter());
      this.#set({ status: 'reconnecting', error: ack.error });
    } else {
      this.#end(ack.error);
    }
  }

  #resumeSending(): void {
    this.#maySend = true;
    this.#sendNext();
  }

  #sendNext(): void {
    const request = this.#outbox.next;
    if (!request || !this.#maySend) return;
    this.#maySend = false;
    const onAck = this.#expectAck(this.#timing.answerMs, (ack: unknown) =>
      this.#onCommandAck(commandAckSchema.safeParse(ack).data ?? { ok: false, error: UNREADABLE }),
    );
    this.#socket.emit('room:command', request, onAck);
  }

  #onCommandAck(ack: CommandAck): void {
    // A listener may wake or close the client, which begins another attempt.
    const resume = this.#ifCurrent(() => this.#resumeSending());
    if (!ack.ok && ack.error.code === 'rate_limited') {
      this.#startTimer(this.#timing.retryMs, resume);
      return;
    }
    this.#outbox.answer(ack);
    this.#set({});
    resume();
  }

  #patch(update: unknown): void {
    if (!this.state.room) return;
    const room = applyUpdate(this.state.room, update);
    if (room) this.#set({ room });
    else this.#reconnect();
  }

  /** Returns the callback for a request's ack, and reconnects if it is not called in time. */
  #expectAck<Ack>(timeoutMs: number, handle: (ack: Ack) => void): (ack: Ack) => void {
    const onTimeout = (): void => {
      if (this.#exportsUnderWay > 0) {
        // The ack is queued behind the report.
        this.#startTimer(timeoutMs, onTimeout);
        return;
      }
      if (this.state.status !== 'live') this.#joinTimeouts = Math.min(this.#joinTimeouts + 1, MOST_JOIN_DOUBLINGS);
      this.#reconnect();
    };
    this.#startTimer(timeoutMs, onTimeout);
    return this.#ifCurrent((ack: Ack) => {
      clearTimeout(this.#timer);
      handle(ack);
    });
  }

  /** One timer is enough, since the client waits for one ack or one retry at a time. */
  #startTimer(delayMs: number, onTime: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(onTime, delayMs);
  }

  /** Wraps `handle` so that it does nothing once another attempt has begun. */
  #ifCurrent<Values extends unknown[]>(handle: (...values: Values) => void): (...values: Values) => void {
    const attempt = this.#attempt;
    return (...values) => {
      if (attempt === this.#attempt) handle(...values);
    };
  }

  /** Gives up on the ack that is awaited. Its command is sent again after the next join. */
  #newAttempt(): void {
    this.#attempt++;
    this.#maySend = false;
    clearTimeout(this.#timer);
  }

  #onDisconnect(error = this.state.error): void {
    this.#newAttempt();
    if (this.state.status !== 'ended') this.#set({ status: 'reconnecting', error });
  }

  #reconnect(): void {
    disconnect(this.#socket);
    if (this.state.status !== 'ended') this.#socket.connect();
  }

  #end(error: RoomError | undefined): void {
    if (this.state.status === 'ended') return;
    this.#outbox.refuse({ ok: false, error: error ?? CLOSED });
    this.#newAttempt();
    this.#set({ status: 'ended', error });
    disconnect(this.#socket);
  }

  #set(change: Partial<RoomState>): void {
    this.publish({ ...this.state, ...change, pending: this.#outbox.commands });
  }
}
