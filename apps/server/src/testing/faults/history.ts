import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';

/** So long that no guess is a secret by chance, and no other text looks like one. */
export const RULES = { pegs: 10, colors: 'BGOPRY', guesses: 3, repeats: true };
export const codesIn = (text: string): string[] => text.match(/[BGOPRY]{10}/g) ?? [];

const inKeyOrder = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for equal views, and small enough to keep every one. */
export const digestOf = (view): string => createHash('md5').update(JSON.stringify(view, inKeyOrder)).digest('base64');

/** All that one client was told. */
export class Testimony {
  acks: { id: string; seq: number }[] = [];
  views: { seq: number; digest: string }[] = [];
  /** Each code in any byte that it received, and how far the room had got by then. */
  codes = new Map<string, number>();
  room?: string;
  seat?: string;

  constructor(token) {
    this.token = token;
  }
}

/** All that the clients were told, and what went wrong before their eyes. */
export class History extends EventEmitter {
  testimonies: Testimony[] = [];
  problems: string[] = [];
  counts = { acknowledged: 0, unavailable: 0, unanswered: 0, comparedWithFreshJoin: 0 };

  count(what) {
    this.counts[what]++;
    this.emit(what);
  }

  /** Resolves once any of the counts named has grown by as much, as in `{ acknowledged: 100 }`. */
  more(steps) {
    const goals = Object.entries(steps).map(([what, step]) => [what, this.counts[what] + step]);
    return new Promise<void>((resolve, reject) => {
      const stalled = setTimeout(() => reject(new Error('Play stood still for a minute.')), 60_000);
      const check = () => {
        stalled.refresh();
        if (goals.every(([what, goal]) => this.counts[what] < goal)) return;
        clearTimeout(stalled);
        for (const [what] of goals) this.off(what, check);
        resolve();
      };
      for (const [what] of goals) this.on(what, check);
    });
  }
}
