import { type CommandAck, commandAckSchema } from '@pegroom/protocol';
import { Attempts } from './attempts.ts';
import type { Link } from './link.ts';
import type { Outbox } from './outbox.ts';
import { type Timing, UNREADABLE } from './room-state.ts';

interface Listener {
  /** A command has left the outbox. */
  answered(): void;
  /** The server did not answer in time. */
  silent(): void;
}

/** Empties an outbox one command at a time, so that each one's `at` can name the one before it. */
export class Sender {
  readonly #link: Link;
  readonly #outbox: Outbox;
  readonly #answerMs: number;
  readonly #listener: Listener;
  readonly #attempts: Attempts;
  #isReady = false;

  constructor(link: Link, outbox: Outbox, { answerMs, retryMs }: Timing, listener: Listener) {
    this.#link = link;
    this.#outbox = outbox;
    this.#answerMs = answerMs;
    this.#listener = listener;
    this.#attempts = new Attempts(retryMs);
  }

  /** Gives up on the answer that it waits for. That command goes again after `resume`. */
  halt(): void {
    this.#isReady = false;
    this.#attempts.beginAnother();
  }

  resume(): void {
    this.#isReady = true;
    this.sendNext();
  }

  sendNext(): void {
    const request = this.#outbox.next;
    if (!request || !this.#isReady) return;
    this.#isReady = false;
    const onAnswer = this.#attempts.whileCurrent((silence: Error | null, ack: unknown) => {
      if (silence) this.#listener.silent();
      else this.#onAck(commandAckSchema.safeParse(ack).data ?? { ok: false, error: UNREADABLE });
    });
    this.#link.timeout(this.#answerMs).emit('room:command', request, onAnswer);
  }

  #onAck(ack: CommandAck): void {
    // A listener may wake or close the client, which halts this.
    const resume = this.#attempts.whileCurrent(() => this.resume());
    if (!ack.ok && ack.error.code === 'rate_limited') {
      this.#attempts.retryLater(resume);
      return;
    }
    this.#outbox.answer(ack);
    this.#listener.answered();
    resume();
  }
}
