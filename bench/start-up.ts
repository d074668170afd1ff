import { execFileSync } from 'node:child_process';
import { timeInTurns, verdict } from './measure.ts';

// With no environment: some variables slow every start of Node alike, which would flatter the ratio.
const node =
  (...args: string[]) =>
  (): unknown =>
    execFileSync(process.execPath, args, { input: 'q\n', env: {} });

export function* benchStartUp(): Generator<string> {
  for (const game of ['mastermind', 'english']) {
    const [bare, played] = timeInTurns(31, node('-e', '0'), node('dist/pegroom.js', game));
    const ratio = played! / bare!;
    yield `pegroom ${game}: ${played!.toFixed(0)} ms, ${ratio.toFixed(1)} times node -e 0; ${verdict(ratio <= 3, '3')}`;
  }
}
