import {
  type ClueRules,
  checkPlayable,
  countCodes,
  type Digits,
  type MastermindSettings,
  type MastermindTypes,
  normalize,
  outcomeOf,
  parseCode,
  randomCode,
  toConstraint,
  toDigits,
  toLetters,
  visitFittingCodes,
} from '@pegroom/core';
import { Deadline } from '../../deadline.ts';
import { shuffled } from '../../random.ts';
import { type Answered, answered, failed, type StepProblem, type StepSolver } from '../../step.ts';
import { listCodes } from './list-codes.ts';

/** How a guess splits the codes that fit, by the feedback that each would give it. */
export interface Split {
  readonly guess: string;
  /** The sizes of the groups, largest first. */
  readonly groups: readonly number[];
  /** The most codes that it can leave. The best guess is the one for which this is least. */
  readonly worst: number;
  readonly average: number;
}

export type CodeWorking =
  | {
      readonly type: 'codesLeft';
      readonly count: number;
      /** How many fit before any clue, after the first, and so on. Empty if they took too long to count. */
      readonly narrowing: readonly number[];
      /** Empty if they are too many to show. */
      readonly codes: readonly string[];
    }
  | { readonly type: 'bestGuess'; readonly count: number; readonly best: Split; readonly splits: readonly Split[] };

const OPTIONS = 4;
const MOST_CODES_SHOWN = 12;
const GUESSES_TO_CHOOSE_FROM = 80;
/** With more codes than this, whether the guesses are enough is judged by counting alone. */
const MOST_CODES_TO_PLAY = 2000;
const MOST_GUESSES_TO_TRY = 10_000;
const OUT_OF_TIME: StepProblem = { reason: 'out_of_time' };

function visitCodes(rules: ClueRules, deadline: Deadline, visit: (code: Digits) => void, cost = 1): boolean {
  const constraints = (rules.clues ?? []).map((clue) => toConstraint(rules, clue));
  return visitFittingCodes(rules, constraints, deadline, (code) => {
    visit(code);
    return !deadline.spend(cost);
  });
}

function countWithin(rules: ClueRules, deadline: Deadline): number | undefined {
  if (!rules.clues?.length) return countCodes(rules);
  let count = 0;
  return visitCodes(rules, deadline, () => count++) ? count : undefined;
}

/** How each of these guesses splits the codes that fit the clues. Gives nothing if the time runs out. */
function splitCodes(rules: ClueRules, guesses: readonly string[], budgetMs = 2000): Split[] | undefined {
  const tallies = guesses.map((guess) => ({
    guess,
    digits: toDigits(rules, guess),
    sizes: new Array<number>((rules.pegs + 1) ** 2).fill(0),
  }));
  const tally = (code: Digits): void => {
    for (const { digits, sizes } of tallies) sizes[outcomeOf(code, digits)]!++;
  };
  if (!visitCodes(rules, new Deadline(budgetMs), tally, guesses.length * rules.pegs ** 2)) return undefined;
  return tallies.map(({ guess, sizes }) => {
    const groups = sizes.filter((size) => size > 0).sort((a, b) => b - a);
    const average = groups.reduce((sum, size) => sum + size * size, 0) / groups.reduce((sum, size) => sum + size, 0);
    return { guess, groups, worst: groups[0] ?? 0, average };
  });
}

/** Wrong counts are near misses, and what one gets by overlooking the last clue's white pegs or the whole of it. */
function offerCounts(rules: ClueRules, random: () => number, budgetMs: number): string[] | StepProblem {
  const { pegs, colors, clues = [] } = rules;
  const count = countWithin(rules, new Deadline(budgetMs));
  if (count === undefined) return OUT_OF_TIME;
  const [earlier, last] = [clues.slice(0, -1), clues[clues.length - 1]];
  const misread = last
    ? [earlier, [...earlier, { guess: last.guess, black: last.black }]].map((each) => ({ ...rules, clues: each }))
    : [{ ...rules, repeats: !rules.repeats }];
  // Only small games are counted again, so that the options never depend on the clock.
  const slips =
    countCodes(rules) > 100_000 ? [] : misread.map((each) => countWithin(each, new Deadline(Infinity)) ?? 0);
  const near = count < 10 ? [-3, -2, -1, 1, 2, 3].map((step) => count + step) : [];
  const scaled = [1 / 3, 1 / 2, 3 / 4, 3 / 2, 2, 3].map((factor) => Math.round(count * factor));
  const wrong = [
    ...new Set([...slips, ...(last ? [] : [pegs * colors.length]), ...shuffled([...near, ...scaled], random)]),
  ];
  const lower = wrong.filter((each) => each > 0 && each < count).slice(0, Math.floor(random() * OPTIONS));
  const higher = wrong.filter((each) => each > count).slice(0, OPTIONS - 1 - lower.length);
  return [...lower, count, ...higher].sort((a, b) => a - b).map(String);
}

/** The right one is best on average too, so that nobody who reasons that way is marked wrong. */
function offerGuesses(rules: ClueRules, random: () => number, budgetMs: number): string[] | StepProblem {
  const drawn = Array.from({ length: GUESSES_TO_CHOOSE_FROM }, () =>
    randomCode(rules, (bound) => Math.floor(random() * bound)),
  );
  const fitting = shuffled(listCodes(rules, [], { limit: 100, budgetMs }).codes, random).slice(0, MOST_CODES_SHOWN);
  const splits = splitCodes(rules, [...new Set([...fitting, ...drawn])], budgetMs);
  if (!splits) return OUT_OF_TIME;
  const best = splits.reduce((a, b) => ((b.worst - a.worst || b.average - a.average) < 0 ? b : a));
  const worse = splits.filter(({ worst, average }) => worst > best.worst && average > best.average);
  const unlike = worse.filter((split) => worse.find(({ worst }) => worst === split.worst) === split);
  const wrong = [...new Set([...unlike, ...worse])].slice(0, OPTIONS - 1);
  if (wrong.length === 0) return { reason: 'nothing_to_choose' };
  return shuffled([best, ...wrong], random).map(({ guess }) => guess);
}

/** "1296", "1,296", "1.296" or "1 296". */
function readCount(text: string): string | undefined {
  const typed = normalize(text).trim();
  return /^(\d+|\d{1,3}([,. ]\d{3})+)$/.test(typed) ? String(Number(typed.replace(/\D/g, ''))) : undefined;
}

function answerCount(rules: ClueRules, typed: readonly string[], budgetMs: number): Answered<CodeWorking> {
  const option = typed.find((each) => !readCount(each));
  if (option !== undefined) return failed({ reason: 'bad_option', option });
  const deadline = new Deadline(budgetMs);
  const count = countWithin(rules, deadline);
  if (count === undefined) return failed(OUT_OF_TIME);
  const { clues = [] } = rules;
  const codes = count <= MOST_CODES_SHOWN ? listCodes(rules, [], { budgetMs }).codes : [];
  const before = clues.flatMap((_, told) => countWithin({ ...rules, clues: clues.slice(0, told) }, deadline) ?? []);
  const narrowing = before.length === clues.length ? [...before, count] : [];
  const [type, options] = ['codesLeft' as const, typed.flatMap((each) => readCount(each) ?? [])];
  return answered({ type, options }, String(count), {
    type,
    count,
    narrowing,
    codes: codes.length === count ? codes : [],
  });
}

function answerGuess(rules: ClueRules, typed: readonly string[], budgetMs: number): Answered<CodeWorking> {
  const options: string[] = [];
  for (const option of typed) {
    const code = parseCode(rules, option);
    if (!code.ok) return failed({ reason: 'bad_option', option });
    options.push(code.value);
  }
  const splits = splitCodes(rules, [...new Set(options)], budgetMs);
  if (!splits) return failed(OUT_OF_TIME);
  const leaders = splits.filter((split) => splits.every(({ worst }) => split.worst <= worst));
  const [best, rival] = leaders;
  if (!best) return failed({ reason: 'no_right_option' });
  if (rival) return failed({ reason: 'tie', options: leaders.map(({ guess }) => guess) });
  const [type, count] = ['bestGuess' as const, best.groups.reduce((sum, size) => sum + size, 0)];
  return answered({ type, options }, best.guess, { type, count, best, splits });
}

/** The most codes that so many guesses could tell apart, if every feedback were possible each time. */
function mostBreakable(pegs: number, guesses: number): number {
  const feedbacks = (pegs * (pegs + 3)) / 2 - 1;
  return guesses === 0 ? 0 : 1 + feedbacks * mostBreakable(pegs, guesses - 1);
}

/** Whether some way of playing breaks each of the codes in time. A `false` after the deadline means nothing. */
function canBreakAll(codes: Digits[], guesses: number, others: readonly Digits[], deadline: Deadline): boolean {
  if (codes.length <= guesses) return true;
  const pegs = codes[0]!.length;
  if (codes.length > mostBreakable(pegs, guesses)) return false;
  const works = (guess: Digits): boolean => {
    if (deadline.spend(codes.length * pegs ** 2)) return false;
    const groups = new Map<number, Digits[]>();
    for (const code of codes.filter((each) => each !== guess)) {
      const outcome = outcomeOf(code, guess);
      groups.get(outcome)?.push(code) ?? groups.set(outcome, [code]);
    }
    return [...groups.values()]
      .sort((a, b) => b.length - a.length)
      .every((group) => group.length < codes.length && canBreakAll(group, guesses - 1, others, deadline));
  };
  return codes.some(works) || others.some(works);
}

function allCodes(rules: ClueRules, deadline: Deadline): Digits[] {
  const codes: Digits[] = [];
  visitCodes(rules, deadline, (code) => codes.push(code.slice()));
  return codes;
}

/** With no clues it is an ordinary game, which is at fault only if counting shows that it needs luck. */
function solveCode(
  game: MastermindSettings,
  secret: string | undefined,
  budgetMs: number,
): ReturnType<Solver['solve']> {
  const { pegs, guesses, clues } = game;
  const deadline = new Deadline(budgetMs);
  const count = countWithin(game, deadline);
  if (count === undefined) return { solution: secret, problem: OUT_OF_TIME };
  const tooFew = { solution: secret, problem: { reason: 'too_few_guesses', codes: count, guesses } } as const;
  if (count > mostBreakable(pegs, guesses)) return tooFew;
  if (!clues || count > MOST_CODES_TO_PLAY) return { solution: secret };
  const codes = allCodes(game, new Deadline(Infinity));
  if (count === 1) return { solution: toLetters(game, codes[0]!) };
  const triesAll = countCodes(game) <= MOST_GUESSES_TO_TRY;
  const others = triesAll ? allCodes({ ...game, clues: [] }, deadline) : [];
  if (canBreakAll(codes, guesses, others, deadline)) return { solution: secret };
  return triesAll && !deadline.hasPassed ? tooFew : { solution: secret, problem: OUT_OF_TIME };
}

function unplayable(game: MastermindSettings): StepProblem | undefined {
  const playable = checkPlayable(game);
  return playable.ok ? undefined : { reason: 'refused', cause: playable.error };
}

type Solver = StepSolver<MastermindTypes, CodeWorking, string>;

export const codeSteps: Solver = {
  offer: (game, type, random, budgetMs) =>
    unplayable(game) ?? (type === 'codesLeft' ? offerCounts : offerGuesses)(game, random, budgetMs),

  answer(game, { type, options }, budgetMs) {
    if (type === 'winnable') return failed({ reason: 'wrong_game' });
    const problem = unplayable(game);
    return problem ? failed(problem) : (type === 'codesLeft' ? answerCount : answerGuess)(game, options, budgetMs);
  },

  solve(game, secret, budgetMs) {
    const problem = unplayable(game);
    return problem ? { problem } : solveCode(game, secret, budgetMs);
  },
};
