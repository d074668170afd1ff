import { setTimeout as pause } from 'node:timers/promises';
import jsonPatch from 'fast-json-patch';
import { io } from 'socket.io-client';
import { codesIn, digestOf, Testimony } from './history.ts';

const RETRY_MS = 100;
/** A minute of them. Without a bound, a room that has broken for good would keep the test from its verdict. */
const MOST_RETRIES = 600;

/** A stock socket.io client that goes to any node, joins again after any break, and resends until it has an answer. */
export class Client {
  view;
  #seq = 0;
  #socket;
  #isLost = true;
  #sent = 0;
  #retries = 0;
  #wake = () => {};
  #giveUp = () => {};

  /** `entrance` is the payload of a create or a join. */
  constructor({ nodes, history }, random, entrance) {
    Object.assign(this, { nodes, history, random, entrance, testimony: new Testimony(entrance.token) });
    history.testimonies.push(this.testimony);
  }

  async enter() {
    while (this.#isLost) {
      const node = this.nodes[this.random(this.nodes.length)];
      if (node.isServing) this.#connect(node.proxy);
      const ack = await this.#ask(this.entrance.settings ? 'room:create' : 'room:join', this.entrance);
      if (ack?.ok) return;
      if (ack && (ack.error.code !== 'unavailable' || ack.error.message.includes('damaged')))
        throw new Error(`A client was turned away: ${ack.error.message}`);
      this.leave();
      await this.#pauseToRetry();
    }
  }

  async send(command) {
    const request = { id: `c${++this.#sent}`, command, ...(this.random(2) && { at: this.#seq }) };
    const ack = await this.#deliver(request);
    if (!ack.ok) return false;
    this.history.count('acknowledged');
    // As if the ack had been lost. Another node must give the same one.
    if (this.random(50) === 0) {
      this.leave();
      if (!(await this.#deliver(request)).ok) this.history.problems.push('A repeat of a command was refused.');
    }
    return true;
  }

  /** Resolves at the next update, break or `wake`. */
  changed() {
    return this.#isLost ? undefined : new Promise<void>((resolve) => (this.#wake = resolve));
  }

  wake() {
    this.#wake();
  }

  leave() {
    this.#isLost = true;
    this.#socket?.off().offAny().close();
    this.#giveUp();
    this.#wake();
  }

  async #deliver(request) {
    for (;;) {
      await this.enter();
      const ack = await this.#ask('room:command', request);
      if (ack?.ok) this.testimony.acks.push({ id: request.id, seq: ack.seq });
      if (ack && ack.error?.code !== 'unavailable') return ack;
      this.history.count(ack ? 'unavailable' : 'unanswered');
      await this.#pauseToRetry();
    }
  }

  async #pauseToRetry() {
    if (++this.#retries > MOST_RETRIES) throw new Error(`Play never resumed in ${this.testimony.room}.`);
    await pause(RETRY_MS);
  }

  #connect({ port }) {
    const transports = [this.random(20) ? 'websocket' : 'polling'];
    this.#isLost = false;
    this.#socket = io(`http://127.0.0.1:${port}`, { forceNew: true, reconnection: false, transports })
      .on('connect_error', () => this.leave())
      .on('disconnect', () => this.leave())
      .onAny((_event, message) => this.#overhear(message))
      .on('room:update', ({ seq, patch }) => this.#see(seq, jsonPatch.applyPatch(this.view, patch, true).newDocument));
  }

  /** Resolves with nothing if the connection breaks first. */
  #ask(event, payload) {
    return new Promise((resolve) => {
      this.#giveUp = () => resolve(undefined);
      if (this.#isLost) return this.#giveUp();
      this.#socket.emit(event, payload, (ack) => {
        this.#overhear(ack);
        if (ack.view) {
          Object.assign(this.testimony, { room: ack.code, seat: ack.view.you.id });
          this.#see(ack.seq, ack.view);
        }
        resolve(ack);
      });
    });
  }

  #overhear(message) {
    const { codes } = this.testimony;
    for (const code of codesIn(JSON.stringify(message)))
      if (!codes.has(code)) codes.set(code, message.seq ?? this.#seq);
  }

  #see(seq, view) {
    if (seq < this.#seq) this.history.problems.push(`A client that had seen ${this.#seq} was taken back to ${seq}.`);
    if (seq > this.#seq) this.#retries = 0;
    [this.#seq, this.view] = [seq, view];
    this.testimony.views.push({ seq, digest: digestOf(view) });
    this.#wake();
  }
}
