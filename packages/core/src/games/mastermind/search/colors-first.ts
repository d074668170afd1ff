import {
  allowedColors,
  type Budget,
  type Constraint,
  colorRange,
  type SearchRules,
  timesIn,
  type Visitor,
} from './constraint.ts';

/**
 * The search for rows that tell their white pegs. It first settles how many pegs
 * each colour has, which the totals of feedback alone decide, and only then where they stand, which the black pegs do.
 */
export function visitColorsFirst(
  rules: SearchRules,
  clues: readonly Constraint[],
  budget: Budget,
  visit: Visitor,
  random?: () => number,
): boolean {
  const { pegs } = rules;
  const totals = clues.filter(({ shared }) => shared !== undefined);
  const allowed = allowedColors(rules);
  const colors = Array.from(rules.colors, (_, color) => ({
    color,
    times: Int32Array.from(totals, ({ guess }) => timesIn(guess, color)),
    range: colorRange(rules, allowed, color),
    luck: random?.() ?? 0,
  }));
  // The colours that the clues say most about go first, where a dead end costs least.
  const mentions = ({ times }: (typeof colors)[number]): number => times.filter(Boolean).length;
  colors.sort((a, b) => mentions(b) + 2 * b.luck - mentions(a) - 2 * a.luck);

  const owed = Int32Array.from(totals, ({ shared = 0 }) => shared);
  const unsettled = Int32Array.from(totals, () => pegs);
  const stock = new Uint8Array(colors.length);
  const arrange = arranger(rules, clues, budget, visit, random);

  function settle(index: number, pegsLeft: number): boolean {
    if (budget.spend(4 + 4 * owed.length)) return false;
    for (let clue = 0; clue < owed.length; clue++) {
      if (owed[clue]! < 0 || owed[clue]! > Math.min(pegsLeft, unsettled[clue]!)) return true;
    }
    if (pegsLeft === 0) return arrange(stock);
    if (index === colors.length) return true;

    const { color, times, range } = colors[index]!;
    const most = Math.min(pegsLeft, range.max);
    // Trying one peg before none, as often as a random code would, keeps a shuffled search's first finds typical.
    const swap = random && random() < pegsLeft / (colors.length - index) && most > 0 ? 1 : 0;
    let goesOn = true;
    for (let clue = 0; clue < owed.length; clue++) unsettled[clue]! -= times[clue]!;
    for (let turn = 0; turn <= most && goesOn; turn++) {
      const count = turn < 2 ? turn ^ swap : turn;
      if (count < range.min) continue;
      stock[color] = count;
      for (let clue = 0; clue < owed.length; clue++) owed[clue]! -= Math.min(count, times[clue]!);
      goesOn = settle(index + 1, pegsLeft - count);
      for (let clue = 0; clue < owed.length; clue++) owed[clue]! += Math.min(count, times[clue]!);
    }
    for (let clue = 0; clue < owed.length; clue++) unsettled[clue]! += times[clue]!;
    stock[color] = 0;
    return goesOn;
  }

  return settle(0, pegs);
}

/** Makes the function that visits each order of a stock of pegs that earns the right black pegs. */
function arranger(
  rules: SearchRules,
  clues: readonly Constraint[],
  budget: Budget,
  visit: Visitor,
  random?: () => number,
): (stock: Uint8Array) => boolean {
  const { pegs } = rules;
  const allowed = allowedColors(rules);
  const code = new Uint8Array(pegs);
  const owed = Int32Array.from(clues, ({ black }) => black);
  const guessed = Array.from(code, (_, peg) => Uint8Array.from(clues, ({ guess }) => guess[peg]!));

  function canStillEarn(clue: number, from: number, stock: Uint8Array): boolean {
    let missing = owed[clue]!;
    for (let peg = from; peg < pegs && missing > 0; peg++) if (stock[guessed[peg]![clue]!]! > 0) missing--;
    return missing === 0;
  }

  function place(peg: number, stock: Uint8Array): boolean {
    if (budget.spend(stock.length + 4 * owed.length)) return false;
    for (let clue = 0; clue < owed.length; clue++) if (!canStillEarn(clue, peg, stock)) return true;
    if (peg === pegs) return visit(code);

    const here = guessed[peg]!;
    const first = random ? Math.floor(random() * stock.length) : 0;
    let goesOn = true;
    for (let turn = 0; turn < stock.length && goesOn; turn++) {
      const color = (first + turn) % stock.length;
      if (stock[color] === 0 || !((allowed[peg]! >> color) & 1)) continue;
      code[peg] = color;
      stock[color]!--;
      for (let clue = 0; clue < owed.length; clue++) if (here[clue] === color) owed[clue]!--;
      goesOn = place(peg + 1, stock);
      for (let clue = 0; clue < owed.length; clue++) if (here[clue] === color) owed[clue]!++;
      stock[color]!++;
    }
    return goesOn;
  }

  return (stock) => place(0, stock);
}
