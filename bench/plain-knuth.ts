// The baseline: Knuth's strategy written plainly, with the same tie rule. It counts each code's colours once and
// allocates nothing per comparison, so that the ratio is not flattered.

interface Code {
  readonly pegs: readonly number[];
  readonly counts: readonly number[];
}

function outcome(secret: Code, guess: Code): number {
  let black = 0;
  for (let peg = 0; peg < secret.pegs.length; peg++) if (secret.pegs[peg] === guess.pegs[peg]) black++;
  let shared = 0;
  for (let color = 0; color < secret.counts.length; color++)
    shared += Math.min(secret.counts[color]!, guess.counts[color]!);
  return black * (secret.pegs.length + 1) + shared;
}

function listCodes(pegs: number, colors: number): Code[] {
  const palette = Array.from({ length: colors }, (_, color) => color);
  let rows: number[][] = [[]];
  for (let peg = 0; peg < pegs; peg++) rows = rows.flatMap((row) => palette.map((color) => [...row, color]));
  return rows.map((row) => ({
    pegs: row,
    counts: palette.map((color) => row.filter((each) => each === color).length),
  }));
}

/** Guesses, summed over every secret. */
export function plainKnuthTotal(pegs: number, colors: number): number {
  const codes = listCodes(pegs, colors);

  function choose(candidates: readonly Code[]): Code {
    const possible = new Set(candidates);
    let best = { guess: candidates[0]!, rank: Number.POSITIVE_INFINITY };
    for (const guess of codes) {
      const sizes = new Array<number>((pegs + 1) ** 2).fill(0);
      for (const secret of candidates) sizes[outcome(secret, guess)]!++;
      const rank = 2 * Math.max(...sizes) + (possible.has(guess) ? 0 : 1);
      if (rank < best.rank) best = { guess, rank };
    }
    return best.guess;
  }

  function total(candidates: readonly Code[]): number {
    if (candidates.length <= 2) return 2 * candidates.length - 1;
    const guess = choose(candidates);
    const parts = new Map<number, Code[]>();
    for (const secret of candidates.filter((code) => code !== guess)) {
      const key = outcome(secret, guess);
      if (!parts.get(key)?.push(secret)) parts.set(key, [secret]);
    }
    return [...parts.values()].reduce((sum, part) => sum + total(part), candidates.length);
  }

  return total(codes);
}
