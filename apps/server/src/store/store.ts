import { randomBytes, randomUUID } from 'node:crypto';
import type { Entry } from '@pegroom/rooms';
import DataLoader from 'dataloader';
import { type Kysely, sql } from 'kysely';
import { reasonOf } from '../start-error.ts';
import { type CheckpointRows, readCheckpoint, writeCheckpoint } from './checkpoints.ts';
import { adviceFor, isCorruption } from './damage.ts';
import { DamagedLog } from './damaged-log.ts';
import { rewriteIfSmall, truncateWal } from './dialect.ts';
import {
  ACTIVITY_LAG_MS,
  activityOf,
  appendAll,
  selectTails,
  TAILS_PER_STATEMENT,
  type Tail,
  toEntries,
  toRows,
  type Written,
} from './entries.ts';
import { GroupCommit } from './group-commit.ts';
import { Conflict, deleteRows, inChunks, insertRows, type Tables } from './tables.ts';

export interface RoomKeys {
  readonly code: string;
  readonly watchCode: string;
  readonly creator: string;
}

const NODE_HEARTBEAT_KEPT_MS = 3_600_000;

/** As text, this is several pages, so it cannot fit into the space that is left in one. */
const PROBE_PADDING_BYTES = 16_384;

/** Rethrows an error of the store's damaged files as the damage of the room that met it. */
function asDamageOf(room: string): (error: unknown) => never {
  return (error) => {
    if (!isCorruption(error)) throw error;
    throw new DamagedLog(`Room ${room} is in a damaged part of the store: ${reasonOf(error)}. ${adviceFor(error)}`);
  };
}

/** Rooms' logs. A write resolves only once it is durable. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #commits: GroupCommit;
  /** Reads are batched, because another node's group commit makes many rooms read their tails at once. */
  readonly #tails: DataLoader<Tail, Tables['entries'][]>;
  #hasDeleted = false;
  #lastWriteFailed = false;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
    this.#commits = new GroupCommit(db);
    this.#tails = new DataLoader((tails) => selectTails(db, tails), {
      cache: false,
      maxBatchSize: TAILS_PER_STATEMENT,
    });
  }

  /** True from a failed create or append until one succeeds, or a probe does. */
  get lastWriteFailed(): boolean {
    return this.#lastWriteFailed;
  }

  /** While commits are spaced out, this resolves just in time for a write to join the next. */
  get nextCommit(): Promise<void> | undefined {
    return this.#commits.due;
  }

  async create({ code, watchCode, creator }: RoomKeys, opening: Entry): Promise<Written> {
    const row = { code, creator, ...activityOf([opening]) };
    try {
      const written = this.#commits.run(code, async (transaction, rooms): Promise<Written> => {
        await insertRows(transaction, 'rooms', [row]);
        await insertRows(transaction, 'codes', [
          { code, room: code },
          { code: watchCode, room: code },
        ]);
        await insertRows(transaction, 'entries', toRows(code, [opening]));
        rooms.set(code, row);
        return 'committed';
      });
      return await this.#noteOutcome(written);
    } catch (error) {
      if (error instanceof Conflict) return 'conflict';
      throw error;
    }
  }

  append(room: string, entries: readonly Entry[]): Promise<Written> {
    return this.#noteOutcome(this.#commits.append({ room, entries })).catch(asDamageOf(room));
  }

  /** To be used after a conflict. The room is locked, so no node can append between the tail and `decide`'s entries. */
  appendToTail(room: string, afterSeq: number, decide: (tail: Entry[]) => readonly Entry[]): Promise<Written> {
    const written = this.#commits.run(room, async (transaction, rooms): Promise<Written> => {
      if (!rooms.has(room)) return 'gone';
      const [tail = []] = await selectTails(transaction, [{ room, afterSeq }]);
      const entries = decide(toEntries(tail));
      return (await appendAll(transaction, rooms, [{ room, entries }])).size > 0 ? 'committed' : 'conflict';
    });
    return this.#noteOutcome(written).catch(asDamageOf(room));
  }

  /**
   * Removes every row of the room. Nothing is written for it afterwards, by any node. With `idleSince`, a room that
   * has had an entry since then is spared, and the answer is false.
   */
  async delete(room: string, idleSince = Number.POSITIVE_INFINITY): Promise<boolean> {
    const isDeleted = await this.#commits.run(room, async (transaction, rooms) => {
      if ((rooms.get(room)?.active_at ?? 0) >= idleSince) return false;
      rooms.delete(room);
      await deleteRows(transaction, room);
      return true;
    });
    if (!isDeleted) return false;
    this.#hasDeleted = true;
    // The room is gone whatever happens here, and `finishDeleting` tries again.
    await truncateWal(this.#db).catch(() => {});
    return true;
  }

  /** Clears the last traces of deleted rooms out of the files. It is too slow to follow every `delete`. */
  async finishDeleting(): Promise<void> {
    if (!this.#hasDeleted) return;
    this.#hasDeleted = false;
    let isDone = false;
    try {
      await rewriteIfSmall(this.#db);
      isDone = await truncateWal(this.#db);
    } finally {
      this.#hasDeleted ||= !isDone;
    }
  }

  async read(room: string, afterSeq: number): Promise<Entry[]> {
    const tail = { room, afterSeq };
    const rows = await this.#tails.load(tail).catch(async (error: unknown) => {
      if (!isCorruption(error)) throw error;
      // The damage may be another room's, whose read shared the statement.
      const [alone = []] = await selectTails(this.#db, [tail]).catch(asDamageOf(room));
      return alone;
    });
    return toEntries(rows);
  }

  /** The same, for at most `count` entries. */
  async readPage(room: string, afterSeq: number, count: number): Promise<Entry[]> {
    const tail = this.#db.selectFrom('entries').selectAll().where('room', '=', room).where('seq', '>', afterSeq);
    return toEntries(await tail.orderBy('seq').limit(count).execute().catch(asDamageOf(room)));
  }

  /** A checkpoint in a damaged part of the store counts as missing, since the log may still be sound. */
  readCheckpoint(room: string): ReturnType<typeof readCheckpoint> {
    return readCheckpoint(this.#db, room).catch((error: unknown) => {
      if (!isCorruption(error)) throw error;
      return undefined;
    });
  }

  saveCheckpoint(rows: CheckpointRows): Promise<void> {
    const { room } = rows.checkpoint;
    return this.#commits.run(room, async (transaction, rooms) => {
      if (rooms.has(room)) await writeCheckpoint(transaction, rows);
    });
  }

  /** The last `seq` of each of these rooms that still exists. */
  async heads(rooms: readonly string[]): Promise<Map<string, number>> {
    const heads = new Map<string, number>();
    const head = sql<number>`(select max(seq) from entries where room = code)`.as('head');
    for (const chunk of inChunks(rooms)) {
      const rows = await this.#db.selectFrom('rooms').select(['code', head]).where('code', 'in', chunk).execute();
      for (const row of rows) heads.set(row.code, row.head);
    }
    return heads;
  }

  /** The room that a room code or a watch code belongs to. */
  async findByCode(code: string): Promise<string | undefined> {
    // It may come straight from an address. PostgreSQL's text cannot hold a NUL, and the log may have to name it.
    if (!/^\w+$/.test(code)) return undefined;
    const query = this.#db.selectFrom('codes').select('room').where('code', '=', code);
    return (await query.executeTakeFirst().catch(asDamageOf(code)))?.room;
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
    // The query planner uses the partial index only for a literal, and not for a parameter.
    const query = which === 'all' ? idle : idle.where('worth_keeping', '=', sql.lit(0));
    return (await query.orderBy('active_at').limit(limit).execute()).map(({ code }) => code);
  }

  recordHeartbeat(room: string, time: number): Promise<void> {
    return this.#commits.run(room, async (transaction, rooms) => {
      if (!rooms.has(room)) return;
      await transaction
        .insertInto('heartbeats')
        .values({ room, time })
        .onConflict((conflict) => conflict.column('room').doUpdateSet({ time }).where('heartbeats.time', '<', time))
        .execute();
    });
  }

  async lastHeartbeat(room: string): Promise<number | undefined> {
    const row = await this.#db.selectFrom('heartbeats').select('time').where('room', '=', room).executeTakeFirst();
    return row?.time;
  }

  /** Records that a node is alive, and resolves with the time of every node's last heartbeat. */
  async recordNodeHeartbeat(id: string, time: number): Promise<Map<string, number>> {
    const heartbeat = this.#db.insertInto('nodes').values({ id, time });
    await heartbeat.onConflict((conflict) => conflict.column('id').doUpdateSet({ time })).execute();
    await this.#db
      .deleteFrom('nodes')
      .where('time', '<', time - NODE_HEARTBEAT_KEPT_MS)
      .execute();
    const rows = await this.#db.selectFrom('nodes').selectAll().execute();
    return new Map(rows.map((row) => [row.id, row.time]));
  }

  /**
   * Writes a room and deletes it in one commit, since a read would not notice a full or read-only store. After a failed
   * write the room is a large one, because a small write may still fit where a move does not.
   */
  async probe(): Promise<void> {
    const room = randomUUID();
    const body = randomBytes(this.#lastWriteFailed ? PROBE_PADDING_BYTES : 0).toString('hex');
    await this.#commits.run(room, async (transaction) => {
      await insertRows(transaction, 'rooms', [{ code: room, creator: room, active_at: 0, worth_keeping: 1 }]);
      await insertRows(transaction, 'codes', [{ code: room, room }]);
      await insertRows(transaction, 'entries', [{ room, seq: 1, body }]);
      await insertRows(transaction, 'heartbeats', [{ room, time: 0 }]);
      await deleteRows(transaction, room);
    });
    if (body) this.#lastWriteFailed = false;
  }

  async close(): Promise<void> {
    await this.#commits.settled();
    // A full disk must not keep the server from stopping.
    await this.finishDeleting().catch(() => {});
    await this.#db.destroy();
  }

  async #noteOutcome(write: Promise<Written>): Promise<Written> {
    try {
      const written = await write;
      if (written === 'committed') this.#lastWriteFailed = false;
      return written;
    } catch (error) {
      if (!(error instanceof Conflict)) this.#lastWriteFailed = true;
      throw error;
    }
  }
}
