/** By nearest rank, so it is always a value that was measured. */
export function percentile(values: readonly number[], percent: number): number {
  const rank = Math.min(values.length - 1, Math.floor((values.length * percent) / 100));
  return values.toSorted((a, b) => a - b)[rank]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function round(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The median, then the least and the most. */
export function spread(values: readonly number[]): string {
  return `${round(median(values))} (${round(Math.min(...values))} to ${round(Math.max(...values))})`;
}

/** The median milliseconds of each job. The jobs take turns, so that a busy moment slows them all alike. */
export function timeInTurns(runs: number, ...jobs: (() => unknown)[]): number[] {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      times[index]!.push(performance.now() - start);
    }
  }
  return times.map(median);
}

export function verdict(isMet: boolean, target: string): string {
  return `${isMet ? 'meets' : 'MISSES'} the target of ${target}`;
}
