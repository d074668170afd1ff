import { spread } from '../measure.ts';
import { type Contender, PEGROOM } from './contenders.ts';
import { ratio } from './turns.ts';

/** One figure, for every server in every round. */
export interface Comparison {
  readonly title: string;
  readonly better: 'less' | 'more';
  readonly figures: ReadonlyMap<string, readonly number[]>;
}

export function byName<Result>(
  servers: readonly Contender[],
  results: readonly Result[][],
  figure: (result: Result) => number,
): Comparison['figures'] {
  return new Map(servers.map(({ name }, index) => [name, results[index]!.map(figure)]));
}

/** Pegroom's median over that of the best of `peers`. */
export function against({ figures, better }: Comparison, ...peers: string[]): number {
  const ratios = peers.map((peer) => ratio(figures.get(PEGROOM)!, figures.get(peer)!));
  return better === 'less' ? Math.max(...ratios) : Math.min(...ratios);
}

export function describe({ title, figures }: Comparison): string {
  return [title, ...Array.from(figures, ([name, values]) => `  ${name.padEnd(22)}${spread(values)}`)].join('\n');
}
