import { type Kysely, sql } from 'kysely';
import * as z from 'zod';
import type { Tables } from './tables.ts';

// It shares no code with `activity.ts`, which may change. Quotes inside a name are escaped, so no name fits a pattern.

const ROOMS_PER_PAGE = 1000;

/** An unreadable room counts as active now, which leaves time to mend it. */
function timeOf(body: string | null): number {
  try {
    return z.int().parse(JSON.parse(body ?? '').time);
  } catch {
    return Date.now();
  }
}

async function fillTimes(db: Kysely<Tables>): Promise<void> {
  for (let after: string | undefined = ''; ; ) {
    const page: { code: string; last: string | null }[] = await db
      .selectFrom('rooms')
      .select([
        'code',
        sql<string | null>`(select body from entries where room = code order by seq desc limit 1)`.as('last'),
      ])
      .where('code', '>', after)
      .orderBy('code')
      .limit(ROOMS_PER_PAGE)
      .execute();
    after = page.at(-1)?.code;
    if (after === undefined) return;
    const times = sql.join(page.map(({ code, last }) => sql`(${code}, cast(${timeOf(last)} as bigint))`));
    await sql`with times (room, time) as (values ${times})
      update rooms set active_at = times.time from times where times.room = rooms.code`.execute(db);
  }
}

/** Adds what lets old rooms be found and deleted without reading their logs, and fills it in. */
export async function addActivity(db: Kysely<Tables>): Promise<void> {
  await sql`alter table rooms add column active_at bigint not null default 0`.execute(db);
  await sql`alter table rooms add column worth_keeping integer not null default 1`.execute(db);
  await fillTimes(db);
  await sql`update rooms set worth_keeping = 0 where not exists (
    select 1 from entries where room = code and (
      body like '%"mode":"class"%' or body like '%"type":"guessed"%' or body like '%"type":"jumped"%'
      or body like '%"cause":{%"type":"codeSet"%'))`.execute(db);
  await sql`create index rooms_by_activity on rooms (active_at)`.execute(db);
  await sql`create index unplayed_rooms on rooms (active_at) where worth_keeping = 0`.execute(db);
  await sql`create index codes_by_room on codes (room)`.execute(db);
}
