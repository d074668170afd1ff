import type { Kysely, Transaction } from 'kysely';
import type { Tables } from './tables.ts';

export type Write = (transaction: Transaction<Tables>) => Promise<void>;

interface Waiting {
  readonly write: Write;
  resolve(): void;
  reject(error: unknown): void;
}

/** Writes that arrive together share one transaction, and so one disk sync. */
export class GroupCommit {
  readonly #db: Kysely<Tables>;
  #waiting: Waiting[] = [];
  #flushing: Promise<void> | undefined;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  /** Resolves once the write is durable. */
  run(write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async settled(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    do {
      // Lets every message that has already arrived join this group.
      await new Promise(setImmediate);
      await this.#commit(this.#waiting.splice(0));
    } while (this.#waiting.length > 0);
    this.#flushing = undefined;
  }

  async #commit(group: readonly Waiting[]): Promise<void> {
    try {
      await this.#db.transaction().execute(async (transaction) => {
        for (const { write } of group) await write(transaction);
      });
      for (const { resolve } of group) resolve();
    } catch (error) {
      // One room's failure must not fail the rooms that shared its transaction.
      if (group.length > 1) for (const waiting of group) await this.#commit([waiting]);
      else group[0]?.reject(error);
    }
  }
}
