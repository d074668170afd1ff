import { EventEmitter, once } from 'node:events';
import type { ErrorCode } from '@pegroom/protocol';

export type Outcome = 'ok' | ErrorCode;

/** The sockets' requests that are under way, for the metrics to count and for a closing server to wait on. */
export class Requests extends EventEmitter<{
  answered: [event: unknown, outcome: Outcome, seconds: number];
  idle: [];
}> {
  #underWay = 0;
  #isDraining = false;

  /** Once true, new requests are to be refused. */
  get isDraining(): boolean {
    return this.#isDraining;
  }

  /** Call what it returns once, when the request has its answer. */
  begin(event: unknown): (outcome: Outcome) => void {
    const began = performance.now();
    this.#underWay++;
    return (outcome) => {
      this.emit('answered', event, outcome, (performance.now() - began) / 1000);
      if (--this.#underWay === 0) this.emit('idle');
    };
  }

  async drain(): Promise<void> {
    this.#isDraining = true;
    if (this.#underWay > 0) await once(this, 'idle');
  }
}
