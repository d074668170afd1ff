import type { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { type Paint, paintFor } from './paint.ts';
import { readLine } from './read-line.ts';

const FINISHED = Symbol('finished');

/** Talks with one person, or with a file that stands in for them. */
export class Dialogue {
  readonly paint: Paint;
  /** Whether someone is typing. If not, nothing echoes their Enter key, and nobody needs a reminder. */
  readonly isInteractive: boolean;
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #signal: AbortSignal;

  private constructor(input: Readable, output: Writable, signal: AbortSignal) {
    this.paint = paintFor(output);
    this.isInteractive = input instanceof ReadStream;
    this.#input = input;
    this.#output = output;
    this.#signal = signal;
  }

  /** Runs `script`, and rejects if either stream fails. Neither is closed afterwards. */
  static async hold(input: Readable, output: Writable, script: (dialogue: Dialogue) => Promise<void>): Promise<void> {
    const stopper = new AbortController();
    const onError = (error: Error): void => stopper.abort(error);
    output.on('error', onError);
    try {
      await script(new Dialogue(input, output, stopper.signal));
    } finally {
      // A stream reports a failed write a moment later.
      await setImmediate();
      output.off('error', onError);
      // Lets go of the input, should the script have left a read waiting.
      stopper.abort(FINISHED);
      // An open pipe reads ahead once more after a pause, and only another pause then lets the process exit.
      if (input.isPaused()) input.resume().pause();
    }
    if (stopper.signal.reason !== FINISHED) throw stopper.signal.reason;
  }

  say(...lines: string[]): void {
    this.#output.write(`${lines.join('\n')}\n`);
  }

  /** The next line that is not blank, trimmed, or nothing at the end of the input. */
  async listen(): Promise<string | undefined> {
    for (;;) {
      const line = (await readLine(this.#input, this.#signal))?.trim();
      if (line !== '') return line;
    }
  }

  async ask(prompt: string): Promise<string | undefined> {
    this.#output.write(`${prompt} `);
    const answer = await this.listen();
    if (!this.isInteractive || answer === undefined) this.say('');
    return answer;
  }
}
