import { setTimeout as sleep } from 'node:timers/promises';
import { accept, type Refused, type Result } from '@pegroom/core';
import {
  type ClientEvents,
  type CommandAnswer,
  type EntryAnswer,
  POLL_SECONDS,
  type PollAnswer,
  PRESENT_AFTER_REQUEST_SECONDS,
  type ServerEvents,
  type View,
} from '@pegroom/protocol';
import { whySeatIsLost } from '@pegroom/rooms';
import { replayTo } from '../../runtime/load.ts';
import { GONE, UNAVAILABLE } from '../../runtime/runner.ts';
import { Gateway, type GatewayServices, RESTARTING } from '../sockets/gateway.ts';
import type { LiveRoom } from '../sockets/live-room.ts';
import { diffViews } from '../sockets/patch.ts';
import type { Answer } from '../sockets/session.ts';
import { type Viewer, viewIn } from '../sockets/viewer.ts';

/** Between two polls with no command, so that the programs of one school cannot use up its requests by watching. */
const POLL_INTERVAL_MS = 200;

interface Snapshot {
  readonly seq: number;
  readonly view: View;
}

interface Place {
  readonly room: LiveRoom;
  readonly viewer: Viewer;
}

/**
 * One token's connection to one room over HTTP. It is in the room as a socket would be, from its first request until a
 * while after its last, so that it counts as present between two polls.
 */
export class HttpSession {
  readonly address: string;
  readonly #token: string;
  readonly #services: GatewayServices;
  readonly #gateway: Gateway;
  /** The polls that are waiting, each with its deadline. */
  readonly #waiting = new Map<() => void, number>();
  #requests = 0;
  #lastRequestAt = 0;
  /** The session has heard of every change to its view after this `seq`. */
  #enteredAt = 0;
  #changedAt = 0;
  #lastAnswer: Snapshot | undefined;
  #nextPollAt = 0;

  /** Messages and wrong codes are counted by `id`, as they are by a socket's. */
  constructor(id: string, token: string, address: string, services: GatewayServices) {
    this.address = address;
    this.#token = token;
    this.#services = services;
    const emit = (event: keyof ServerEvents, message: object): void => {
      if (event === 'room:update' && 'seq' in message) this.#changedAt = Number(message.seq);
      if (event === 'room:update' || event === 'room:closed') this.wakePolls();
    };
    this.#gateway = new Gateway({ id, emit }, address, services);
  }

  /** Whether it has no request under way, and either is in no room or has been silent for too long. */
  get hasExpired(): boolean {
    const isSilent = this.#services.now() >= this.#lastRequestAt + 1000 * PRESENT_AFTER_REQUEST_SECONDS;
    return this.#requests === 0 && (isSilent || !this.#gateway.session.viewer);
  }

  create(body: object): Promise<EntryAnswer | Refused> {
    return this.#during(() => this.#enter('room:create', body));
  }

  join(code: string, body: object): Promise<EntryAnswer | Refused> {
    return this.#during(() => this.#enter('room:join', { ...body, code }));
  }

  command(code: string, request: object): Promise<CommandAnswer | Refused> {
    return this.#during(async () => {
      const entered = await this.#resume(code);
      if (!entered.ok) return entered;
      const before = entered.value.room.runner.room.seq;
      const ack = await this.#send('room:command', request);
      this.#nextPollAt = 0;
      const place = this.#place();
      if (!place.ok) return place;
      if (!ack.ok) return this.#whyNoSeat(place.value) ?? ack;
      const seq = 'seq' in ack ? ack.seq : before;
      const view = viewIn(place.value.room.runner.room, place.value.viewer);
      // A repeated command has the `seq` of its first answer, which came with an older view.
      if (seq > before) this.#lastAnswer = { seq, view };
      return { ok: true, seq, view };
    });
  }

  /** Without `after`, it answers at once. */
  poll(code: string, after: number | undefined, hangUp: AbortSignal): Promise<PollAnswer | Refused> {
    return this.#during(async () => {
      const { now, requests } = this.#services;
      const deadline = now() + 1000 * POLL_SECONDS;
      const entered = await this.#resume(code);
      if (!entered.ok) return entered;
      // The caller's last answer may have come from another node.
      const caughtUp = await entered.value.room.runner.catchUp(after);
      if (!caughtUp.ok) return caughtUp;
      const hasChanged = after === undefined ? () => true : await this.#changeSince(after, entered.value);
      const delayMs = this.#nextPollAt - performance.now();
      if (after !== undefined && delayMs > 0) await sleep(delayMs, undefined, { signal: hangUp }).catch(() => {});
      for (;;) {
        const place = requests.isDraining ? RESTARTING : this.#place();
        if (!place.ok) return place;
        const lost = this.#whyNoSeat(place.value);
        if (lost) return lost;
        if (hasChanged(place.value) || now() >= deadline) {
          if (after !== undefined) this.#nextPollAt = performance.now() + POLL_INTERVAL_MS;
          return this.#answerPoll(place.value);
        }
        if (hangUp.aborted) return UNAVAILABLE;
        await this.#wait(deadline, hangUp);
      }
    });
  }

  /** Makes the polls that are due by `time` look at the room again. */
  wakePolls(time = Number.POSITIVE_INFINITY): void {
    for (const [wake, deadline] of this.#waiting) if (deadline <= time) wake();
  }

  close(): void {
    this.#gateway.close();
  }

  async #during<Value>(request: () => Promise<Value>): Promise<Value> {
    this.#requests++;
    try {
      return await request();
    } finally {
      this.#requests--;
      this.#lastRequestAt = this.#services.now();
    }
  }

  #wait(deadline: number, hangUp: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        hangUp.removeEventListener('abort', wake);
        resolve();
      };
      this.#waiting.set(wake, deadline);
      hangUp.addEventListener('abort', wake);
    });
  }

  #send(event: keyof ClientEvents, payload: object): Promise<Answer> {
    return new Promise((resolve) => this.#gateway.handle(event, payload, resolve));
  }

  async #enter(event: 'room:create' | 'room:join', payload: object): Promise<EntryAnswer | Refused> {
    const ack = await this.#send(event, { ...payload, token: this.#token });
    if (!ack.ok) return ack;
    if (!('view' in ack)) throw new TypeError(`The ack of ${event} has no view.`);
    this.#enteredAt = ack.seq;
    this.#changedAt = Math.max(this.#changedAt, ack.seq);
    this.#lastAnswer = ack;
    this.wakePolls();
    return ack;
  }

  /** Joining to watch takes no seat, but returns to the one that the token holds. */
  async #resume(code: string): Promise<Result<Place>> {
    const ack = this.#gateway.session.viewer ? undefined : await this.#enter('room:join', { code, as: 'spectator' });
    return ack?.ok === false ? ack : this.#place();
  }

  #place(): Result<Place> {
    const { room, viewer } = this.#gateway.session;
    return room && viewer ? accept({ room, viewer }) : GONE;
  }

  /** A socket would go on as a spectator, but a program would then wait for ever for its turn. */
  #whyNoSeat({ room, viewer }: Place): Refused | undefined {
    return viewer.seat || !viewer.tokenHash ? undefined : whySeatIsLost(room.runner.room.seats, viewer.tokenHash);
  }

  /** A test of whether the view is no longer the one at `after`. */
  async #changeSince(after: number, { room, viewer }: Place): Promise<(place: Place) => boolean> {
    const { runner } = room;
    let held: View | undefined;
    if (after === this.#lastAnswer?.seq) held = this.#lastAnswer.view;
    else if (after >= runner.room.seq) held = viewIn(runner.room, viewer);
    else if (after < this.#enteredAt && (await this.#services.limits.admitReplay(this.address))) {
      // This node was not following the caller at the time, as after a restart or a poll on another node.
      const past = await replayTo(runner.code, after, this.#services);
      held = past && viewIn(past, viewer);
    }
    if (!held) return () => this.#changedAt > after;
    return (place) => diffViews(held, viewIn(place.room.runner.room, place.viewer)).length > 0;
  }

  #answerPoll({ room: { runner, broadcast }, viewer }: Place): PollAnswer {
    this.#lastAnswer = { seq: runner.room.seq, view: viewIn(runner.room, viewer) };
    return {
      ok: true,
      ...this.#lastAnswer,
      presence: broadcast.presenceFor(viewer.audience),
      now: this.#services.now(),
    };
  }
}
