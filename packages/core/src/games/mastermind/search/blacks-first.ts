import {
  allowedColors,
  type Budget,
  type Constraint,
  countBits,
  lowestBit,
  type SearchRules,
  sharedRange,
  type Visitor,
} from './constraint.ts';

/** The ways to choose `k` of `n` pegs, at `32 * n + k`. */
function binomials(pegs: number): Int32Array {
  const table = new Int32Array(32 * (pegs + 1));
  for (let n = 0; n <= pegs; n++) {
    table[32 * n] = 1;
    for (let k = 1; k <= n; k++) table[32 * n + k] = table[32 * (n - 1) + k - 1]! + table[32 * (n - 1) + k]!;
  }
  return table;
}

/**
 * The search for rows that tell only their black pegs, as in Number Mind. It keeps the colours that each peg may still
 * have, and for each row the pegs that may still be right and the black pegs that it is still owed. It branches on the
 * row whose black pegs can be placed in the fewest ways, since settling a row takes a colour from every other peg.
 */
export function visitBlacksFirst(
  rules: SearchRules,
  constraints: readonly Constraint[],
  budget: Budget,
  visit: Visitor,
  random?: () => number,
): boolean {
  const { pegs, repeats } = rules;
  const rows = constraints.length;
  const guessed = new Uint8Array(32 * rows);
  const totals = constraints.filter(({ shared }) => shared !== undefined);
  const ways = binomials(pegs);
  const code = new Uint8Array(pegs);

  // The rows that have a colour at a peg are a linked list, which starts at `32 * peg + color`.
  const firstRow = new Int32Array(32 * pegs).fill(-1);
  const nextRow = new Int32Array(32 * rows);
  for (const [row, { guess }] of constraints.entries()) {
    for (const [peg, color] of guess.entries()) {
      guessed[32 * row + peg] = color;
      nextRow[32 * row + peg] = firstRow[32 * peg + color]!;
      firstRow[32 * peg + color] = row;
    }
  }

  // One array holds all three, so that a branch is undone by one copy.
  const [OPEN, OWED, size] = [pegs, pegs + rows, pegs + 2 * rows];
  const state = new Int32Array(size).fill(2 ** rules.colors.length - 1, 0, OPEN).fill(2 ** pegs - 1, OPEN, OWED);
  state.set(
    constraints.map(({ black }) => black),
    OWED,
  );
  const saved: Int32Array[] = [];

  /** Leaves a peg only the colours in `mask`, and tells whether any is left. */
  function narrow(peg: number, mask: number): boolean {
    const before = state[peg]!;
    const after = before & mask;
    if (after === before || after === 0) return after !== 0;
    state[peg] = after;
    const isSettled = (after & (after - 1)) === 0;
    for (let closing = isSettled ? before : before ^ after; closing; closing &= closing - 1) {
      const color = lowestBit(closing);
      for (let row = firstRow[32 * peg + color]!; row >= 0; row = nextRow[32 * row + peg]!) {
        state[OPEN + row]! &= ~(1 << peg);
        state[OWED + row]! -= (after >> color) & 1;
      }
    }
    if (isSettled && !repeats)
      for (let other = 0; other < pegs; other++) if (other !== peg && !narrow(other, ~after)) return false;
    return true;
  }

  /** Settles each row that has no choice left. Gives the row to branch on, `rows` if none is open, or -1 at a dead end. */
  function propagate(): number {
    for (;;) {
      let tightest = rows;
      let fewest = 2 ** 30;
      let hasChanged = false;
      for (let row = 0; row < rows; row++) {
        const open = state[OPEN + row]!;
        const owed = state[OWED + row]!;
        const count = countBits(open);
        if (owed < 0 || owed > count) return -1;
        if (open === 0) continue;
        const choices = ways[32 * count + owed]!;
        if (choices === 1) {
          hasChanged = true;
          for (let rest = open; rest; rest &= rest - 1) {
            const peg = lowestBit(rest);
            const bit = 1 << guessed[32 * row + peg]!;
            if (!narrow(peg, owed === 0 ? ~bit : bit)) return -1;
          }
        } else if (choices < fewest) {
          tightest = row;
          fewest = choices;
        }
      }
      if (!hasChanged) return tightest;
    }
  }

  function breaksTotal({ guess, shared = 0 }: Constraint): boolean {
    const { min, max } = sharedRange(rules, state, guess);
    return shared < min || shared > max;
  }

  function pickBit(mask: number): number {
    let rest = mask;
    if (random) for (let skip = Math.floor(random() * countBits(mask)); skip > 0; skip--) rest &= rest - 1;
    return lowestBit(rest);
  }

  function search(depth: number): boolean {
    saved[depth] ??= new Int32Array(size);
    const copy = saved[depth];
    for (;;) {
      if (budget.spend(8 * rows + pegs * (4 + 8 * totals.length))) return false;
      const row = propagate();
      if (row < 0 || totals.some(breaksTotal)) return true;
      let peg = 0;
      if (row < rows) peg = pickBit(state[OPEN + row]!);
      else while (peg < pegs && countBits(state[peg]!) === 1) peg++;
      if (peg === pegs) {
        for (let each = 0; each < pegs; each++) code[each] = lowestBit(state[each]!);
        return visit(code);
      }
      const bit = 1 << (row < rows ? guessed[32 * row + peg]! : pickBit(state[peg]!));
      copy.set(state);
      if (narrow(peg, bit) && !search(depth + 1)) return false;
      state.set(copy);
      if (!narrow(peg, ~bit)) return true;
    }
  }

  return !allowedColors(rules).every((mask, peg) => narrow(peg, mask)) || search(0);
}
