import assert from 'node:assert/strict';
import { ALL_COLORS, type CodeRules, feedback, type Row, randomCode } from '../packages/core/src/index.ts';
import { nextGuess, playStrategy, type Strategy } from '../packages/solver/src/index.ts';
import { seededRandom } from '../packages/solver/src/random.ts';
import { median, timeInTurns, verdict } from './measure.ts';
import { plainKnuthTotal } from './plain-knuth.ts';

const rulesOf = (pegs: number, colors: number): CodeRules => ({
  pegs,
  colors: ALL_COLORS.slice(0, colors),
  repeats: true,
});
const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

// Every timed run must also reach the published total.
const plain = (pegs: number, colors: number, total: number) => (): void =>
  assert.equal(plainKnuthTotal(pegs, colors), total);
const ours = (pegs: number, colors: number, strategy: Strategy, total: number, firstGuess?: string) => (): void =>
  assert.equal(playStrategy(rulesOf(pegs, colors), strategy, { firstGuess }).total, total);

function benchLargestRules(): string {
  const rules = rulesOf(10, 26);
  const random = seededRandom(1);
  let slowest = 0;
  const lengths = Array.from({ length: 9 }, () => {
    const secret = randomCode(rules, (bound) => Math.floor(random() * bound));
    const rows: Row[] = [];
    while (rows.at(-1)?.guess !== secret && rows.length < 50) {
      const start = performance.now();
      const { guess } = nextGuess(rules, rows);
      slowest = Math.max(slowest, performance.now() - start);
      rows.push({ guess, ...feedback(secret, guess) });
    }
    return rows.length;
  });
  const [most, megabytes] = [Math.max(...lengths), Math.round(process.resourceUsage().maxRSS / 1024)];
  const figures = `median ${median(lengths)} guesses, most ${most}, slowest ${ms(slowest)}, peak memory ${megabytes} MiB`;
  return `10 x 26, 9 secrets: ${figures}; ${verdict(most < 30 && megabytes < 244, 'under 30 guesses and 256 MB')}`;
}

export function* benchMastermind(): Generator<string> {
  yield benchLargestRules();

  const [plain46, ours46] = timeInTurns(21, plain(4, 6, 5801), ours(4, 6, 'knuth', 5801));
  yield `Knuth 4 x 6: ${ms(ours46!)}, plain ${ms(plain46!)}, ${(plain46! / ours46!).toFixed(1)} times as fast; ${verdict(plain46! / ours46! >= 20, '20')}`;

  const [plainAgain, optimal] = timeInTurns(5, plain(4, 6, 5801), ours(4, 6, 'optimal', 5625));
  yield `Optimal 4 x 6: ${ms(optimal!)}, ${(optimal! / plainAgain!).toFixed(1)} times plain Knuth 4 x 6; ${verdict(optimal! / plainAgain! <= 10, '10')}`;

  const [plain56, ours56, ours58] = timeInTurns(
    3,
    plain(5, 6, 37_965),
    ours(5, 6, 'knuth', 37_965),
    ours(5, 8, 'knuth', 183_775, 'AABBC'),
  );
  yield `Knuth 5 x 6: ${ms(ours56!)}, plain ${ms(plain56!)}, ${(plain56! / ours56!).toFixed(1)} times as fast; ${verdict(plain56! / ours56! >= 20, '20')}`;
  yield `Knuth 5 x 8: ${ms(ours58!)}, ${(ours58! / plain56!).toFixed(2)} times plain 5 x 6; ${verdict(ours58! <= plain56!, '1')}`;
}
