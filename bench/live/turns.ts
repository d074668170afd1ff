import { median, round, verdict } from '../measure.ts';

/** `BENCH_ROUNDS=1` is enough to see that it all runs. */
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

/** Each job's result in every round. The jobs take turns, so that a busy moment slows them all alike. */
export async function inTurns<Result>(jobs: readonly (() => Promise<Result>)[], rounds = ROUNDS): Promise<Result[][]> {
  const results = jobs.map((): Result[] => []);
  for (let turn = 0; turn < rounds; turn++) {
    for (const [index, job] of jobs.entries()) results[index]!.push(await job());
  }
  return results;
}

export async function oneByOne<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await job(item));
  return results;
}

export function ratio(ours: readonly number[], theirs: readonly number[]): number {
  return median(ours) / median(theirs);
}

export function atMost(limit: number, found: number, ofWhat: string): string {
  return `  ${round(found)} times ${ofWhat}; ${verdict(found <= limit, `at most ${round(limit)}`)}`;
}

export function atLeast(limit: number, found: number, ofWhat: string): string {
  return `  ${round(found)} times ${ofWhat}; ${verdict(found >= limit, `at least ${round(limit)}`)}`;
}
