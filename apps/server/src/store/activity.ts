import type { Entry } from '../rooms/events.ts';
import type { Tables } from './tables.ts';

/** What expiry needs to know of a room, kept beside its log so that no log is read for it. */
export type Activity = Pick<Tables['rooms'], 'active_at' | 'worth_keeping'>;

/** How far `active_at` may lag. Most moves then write nothing but their entry. */
export const ACTIVITY_LAG_MS = 60_000;

function isWorthKeeping({ cause, events }: Entry): boolean {
  return events.some((event) => {
    if (event.type === 'opened') return event.settings.mode === 'class';
    // The computer sets its first code unasked.
    if (event.type === 'codeSet') return cause !== undefined;
    return event.type === 'guessed' || event.type === 'jumped';
  });
}

export function activityOf(entries: readonly Entry[], before: Activity = { active_at: 0, worth_keeping: 0 }): Activity {
  return {
    active_at: Math.max(before.active_at, entries.at(-1)?.time ?? 0),
    worth_keeping: before.worth_keeping || Number(entries.some(isWorthKeeping)),
  };
}

export function isWorthStoring(before: Activity, after: Activity): boolean {
  return after.worth_keeping !== before.worth_keeping || after.active_at - before.active_at > ACTIVITY_LAG_MS;
}
