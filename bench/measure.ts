export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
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
