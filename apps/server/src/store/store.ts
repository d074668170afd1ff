import { randomUUID } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { type Entry, entrySchema } from '../rooms/events.ts';
import { ACTIVITY_LAG_MS, activityOf, isWorthStoring } from './activity.ts';
import { rewriteIfSmall, scrub } from './dialect.ts';
import { GroupCommit } from './group-commit.ts';
import { Conflict, deleteRows, insertEntries, insertRows } from './rows.ts';
import type { Tables } from './tables.ts';

/** Only `committed` wrote anything. A conflict: a code, the creator or a `seq` was taken. Gone: the room was deleted. */
export type Written = 'committed' | 'conflict' | 'gone';

export interface RoomKeys {
  readonly code: string;
  readonly watchCode: string;
  readonly creator: string;
}

function toRows(room: string, entries: readonly Entry[]): Tables['entries'][] {
  return entries.map(({ seq, ...body }) => ({ room, seq, body: JSON.stringify(body) }));
}

/** Rooms' logs. A write resolves only once it is durable. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #commits: GroupCommit;
  #hasDeleted = false;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
    this.#commits = new GroupCommit(db);
  }

  async create({ code, watchCode, creator }: RoomKeys, opening: Entry): Promise<Written> {
    const row = { code, creator, ...activityOf([opening]) };
    try {
      return await this.#commits.run(code, async (transaction, rooms): Promise<Written> => {
        await insertRows(transaction, 'rooms', [row]);
        await insertRows(transaction, 'codes', [
          { code, room: code },
          { code: watchCode, room: code },
        ]);
        await insertRows(transaction, 'entries', toRows(code, [opening]));
        rooms.set(code, row);
        return 'committed';
      });
    } catch (error) {
      if (error instanceof Conflict) return 'conflict';
      throw error;
    }
  }

  append(room: string, entries: readonly Entry[]): Promise<Written> {
    return this.#commits.run(room, async (transaction, rooms): Promise<Written> => {
      const before = rooms.get(room);
      if (!before) return 'gone';
      if (!(await insertEntries(transaction, room, toRows(room, entries)))) return 'conflict';
      const activity = activityOf(entries, before);
      if (isWorthStoring(before, activity)) {
        await transaction.updateTable('rooms').set(activity).where('code', '=', room).execute();
        rooms.set(room, { ...before, ...activity });
      }
      return 'committed';
    });
  }

  /** Removes every row of the room. Nothing is written for it afterwards, by any node. */
  async delete(room: string): Promise<void> {
    await this.#commits.run(room, (transaction, rooms) => {
      rooms.delete(room);
      return deleteRows(transaction, room);
    });
    this.#hasDeleted = true;
    // The room is gone whatever happens here, and `finishDeleting` tries again.
    await scrub(this.#db).catch(() => {});
  }

  /** Clears the last traces of deleted rooms out of the files. It is too slow to follow every `delete`. */
  async finishDeleting(): Promise<void> {
    if (!this.#hasDeleted) return;
    this.#hasDeleted = false;
    let isDone = false;
    try {
      await rewriteIfSmall(this.#db);
      isDone = await scrub(this.#db);
    } finally {
      this.#hasDeleted ||= !isDone;
    }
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
    // It may come straight from an address, and PostgreSQL's text cannot hold a NUL.
    if (code.includes('\0')) return undefined;
    const row = await this.#db.selectFrom('codes').select('room').where('code', '=', code).executeTakeFirst();
    return row?.room;
  }

  async findByCreator(creator: string): Promise<string | undefined> {
    const row = await this.#db.selectFrom('rooms').select('code').where('creator', '=', creator).executeTakeFirst();
    return row?.code;
  }

  /** Rooms that have had no entry since `time`. `unplayed` leaves out classes, and rooms where somebody has moved. */
  async findIdle(which: 'all' | 'unplayed', time: number, limit: number): Promise<string[]> {
    const idle = this.#db
      .selectFrom('rooms')
      .select('code')
      .where('active_at', '<', time - ACTIVITY_LAG_MS);
    // A literal, so that the partial index is seen to fit.
    const query = which === 'all' ? idle : idle.where('worth_keeping', '=', sql.lit(0));
    return (await query.orderBy('active_at').limit(limit).execute()).map(({ code }) => code);
  }

  beat(room: string, time: number): Promise<void> {
    return this.#commits.run(room, async (transaction, rooms) => {
      if (!rooms.has(room)) return;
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

  /** Commits a write that leaves nothing behind. A read would not notice a full or read-only store. */
  probe(): Promise<void> {
    const room = randomUUID();
    return this.#commits.run(room, async (transaction) => {
      await insertRows(transaction, 'heartbeats', [{ room, time: 0 }]);
      await transaction.deleteFrom('heartbeats').where('room', '=', room).execute();
    });
  }

  async close(): Promise<void> {
    await this.#commits.settled();
    // A full disk must not keep the server from stopping.
    await this.finishDeleting().catch(() => {});
    await this.#db.destroy();
  }
}
