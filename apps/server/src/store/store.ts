import type { InsertResult, Kysely } from 'kysely';
import { type Entry, entrySchema } from '../rooms/events.ts';
import { GroupCommit, type Write } from './group-commit.ts';
import type { Tables } from './tables.ts';

/** A conflict wrote nothing: a code, the creator or a `seq` was already taken. */
export type Written = 'committed' | 'conflict' | 'gone';

export interface RoomKeys {
  readonly code: string;
  readonly watchCode: string;
  readonly creator: string;
}

class Conflict extends Error {}

function expectInserted(count: number, { numInsertedOrUpdatedRows }: InsertResult): void {
  if (numInsertedOrUpdatedRows !== BigInt(count)) throw new Conflict();
}

async function insert<Name extends keyof Tables>(db: Kysely<Tables>, table: Name, rows: Tables[Name][]): Promise<void> {
  const query = db
    .insertInto<keyof Tables>(table)
    .values(rows)
    .onConflict((conflict) => conflict.doNothing());
  expectInserted(rows.length, await query.executeTakeFirstOrThrow());
}

function toRows(room: string, entries: readonly Entry[]): Tables['entries'][] {
  return entries.map(({ seq, ...body }) => ({ room, seq, body: JSON.stringify(body) }));
}

/** Rooms' logs. A write resolves only once it is durable. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #commits: GroupCommit;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
    this.#commits = new GroupCommit(db);
  }

  create({ code, watchCode, creator }: RoomKeys, opening: Entry): Promise<Written> {
    return this.#write(async (transaction) => {
      await insert(transaction, 'rooms', [{ code, creator }]);
      await insert(transaction, 'codes', [
        { code, room: code },
        { code: watchCode, room: code },
      ]);
      await insert(transaction, 'entries', toRows(code, [opening]));
    });
  }

  append(room: string, entries: readonly Entry[]): Promise<Written> {
    return this.#write((transaction) => insert(transaction, 'entries', toRows(room, entries)));
  }

  delete(room: string): Promise<void> {
    return this.#commits.run(async (transaction) => {
      await transaction.deleteFrom('rooms').where('code', '=', room).execute();
      for (const table of ['codes', 'entries', 'heartbeats'] as const)
        await transaction.deleteFrom(table).where('room', '=', room).execute();
    });
  }

  async read(room: string, afterSeq: number): Promise<Entry[]> {
    const rows = await this.#db
      .selectFrom('entries')
      .select(['seq', 'body'])
      .where('room', '=', room)
      .where('seq', '>', afterSeq)
      .orderBy('seq')
      .execute();
    return rows.map(({ seq, body }) => {
      try {
        return entrySchema.parse({ ...JSON.parse(body), seq });
      } catch {
        // The parser's own message would quote the entry, which may hold a secret.
        throw new Error(`Entry ${seq} of a room's log is unreadable.`);
      }
    });
  }

  /** The room that a room code or a watch code belongs to. */
  async findByCode(code: string): Promise<string | undefined> {
    const row = await this.#db.selectFrom('codes').select('room').where('code', '=', code).executeTakeFirst();
    return row?.room;
  }

  async findByCreator(creator: string): Promise<string | undefined> {
    const row = await this.#db.selectFrom('rooms').select('code').where('creator', '=', creator).executeTakeFirst();
    return row?.code;
  }

  beat(room: string, time: number): Promise<void> {
    return this.#commits.run(async (transaction) => {
      await transaction
        .insertInto('heartbeats')
        .values({ room, time })
        .onConflict((conflict) => conflict.column('room').doUpdateSet({ time }))
        .execute();
    });
  }

  async lastBeat(room: string): Promise<number | undefined> {
    const row = await this.#db.selectFrom('heartbeats').select('time').where('room', '=', room).executeTakeFirst();
    return row?.time;
  }

  async close(): Promise<void> {
    await this.#commits.settled();
    await this.#db.destroy();
  }

  async #write(write: Write): Promise<Written> {
    try {
      await this.#commits.run(write);
      return 'committed';
    } catch (error) {
      if (error instanceof Conflict) return 'conflict';
      throw error;
    }
  }
}
