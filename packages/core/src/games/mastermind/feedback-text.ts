import type { Feedback } from './round.ts';
import type { Clue } from './rules.ts';

/** A way to write feedback that tells how the other rows are meant, or which game they are from. */
export type Notation = 'signs' | 'crosses' | 'a-and-b' | 'bulls' | 'correct' | 'white-first';

export interface WrittenFeedback extends Omit<Clue, 'guess'> {
  readonly notation?: Notation;
}

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NO_PEGS = /^(no pegs|none|nothing)$/;

/** Each count may be left out, and may stand before its name or after it. */
function countsNamed(black: string, white: string): RegExp[] {
  const [blacks, whites] = [black, white].map((names) => `(?:${names})(?: pegs?)?`);
  return [
    `(?:(?<black>\\d+) ${blacks})? ?(?:(?<white>\\d+) ${whites})?`,
    `(?<white>\\d+) ${whites} (?<black>\\d+) ${blacks}`,
    `(?:${blacks} (?<black>\\d+))? ?(?:${whites} (?<white>\\d+))?`,
    `${whites} (?<white>\\d+) ${blacks} (?<black>\\d+)`,
  ].map((pattern) => new RegExp(`^${pattern}$`));
}

/** The first that matches is meant, so `2B` is two black unless an `A` stands beside it. */
const COUNTS: readonly (readonly [RegExp[], Notation?])[] = [
  [countsNamed('k|b|blacks?|reds?', 'w|whites?')],
  [countsNamed('a', 'b'), 'a-and-b'],
  [countsNamed('b|bulls?', 'c|cows?'), 'bulls'],
  [countsNamed('correct|exact', 'misplaced|partial|near|close'), 'correct'],
];

/** `KWW`, or `No pegs`. */
function feedbackToText({ black, white }: Feedback): string {
  return 'K'.repeat(black) + 'W'.repeat(white) || 'No pegs';
}

/** `KWW`, or `2 correct` where the white pegs were not told. */
export function clueFeedbackToText({ black, white }: Clue): string {
  return white === undefined ? `${black} correct` : feedbackToText({ black, white });
}

/** A row as the text game prints it. */
export function clueToText(clue: Clue): string {
  return `${clue.guess}  Result: ${clueFeedbackToText(clue)}`;
}

function countMarks(text: string, black: RegExp, white: RegExp, notation?: Notation): WrittenFeedback {
  return { black: text.match(black)?.length ?? 0, white: text.match(white)?.length ?? 0, notation };
}

function readCounts(text: string): WrittenFeedback | undefined {
  const numeric = text.replace(/[a-z]+/g, (word) => {
    const number = word === 'no' || word === 'none' ? 0 : NUMBER_WORDS.indexOf(word);
    return number < 0 ? word : String(number);
  });
  for (const [patterns, notation] of COUNTS) {
    const { black, white } = patterns.map((pattern) => pattern.exec(numeric)?.groups).find(Boolean) ?? {};
    if (black === undefined && white === undefined) continue;
    if (notation !== 'correct') return { black: Number(black ?? 0), white: Number(white ?? 0), notation };
    return white === undefined
      ? { black: Number(black), notation }
      : { black: Number(black ?? 0), white: Number(white) };
  }
  return undefined;
}

/**
 * Reads lower-case words with one space between them, or a run of signs. What could mean two things is settled by the
 * notations that the other rows and their heading use, or else is not read.
 */
export function readFeedback(
  text: string,
  pegs: number,
  used: ReadonlySet<Notation> = new Set(),
): WrittenFeedback | undefined {
  if (NO_PEGS.test(text)) return { black: 0, white: 0 };
  if (/^[kbw ]+$/.test(text)) return countMarks(text, /[kb]/g, /w/g);
  // A lone O may be a zero, and a dash for every peg may be a row of blanks.
  if (/^[xo ]+$/.test(text))
    return text !== 'o' || used.has('crosses') ? countMarks(text, /x/g, /o/g, 'crosses') : undefined;
  if (/^[+-]+$/.test(text)) {
    if (used.has('signs') || (text !== '-' && text !== '-'.repeat(pegs))) return countMarks(text, /\+/g, /-/g, 'signs');
    return text === '-' ? { black: 0, white: 0 } : undefined;
  }
  const [, first, second] = /^(\d+)(?: (\d+))?$/.exec(text) ?? [];
  if (second !== undefined) {
    const [black, white] = used.has('white-first') ? [second, first] : [first, second];
    return { black: Number(black), white: Number(white) };
  }
  if (first !== undefined && used.has('correct')) return { black: Number(first) };
  if (text === '0') return { black: 0, white: 0 };
  // Among rows such as 1A2B, a count of B alone could be of either kind.
  return used.has('a-and-b') && /^[1-9]\d* b$/.test(text) ? undefined : readCounts(text);
}

/** What a table's heading says about the numbers below it. */
export function notationsIn(heading: string): Notation[] {
  const white = heading.search(/\b(whites?|cows?)\b/i);
  const tests: [Notation, boolean][] = [
    ['white-first', white >= 0 && /\b(blacks?|bulls?)\b/i.test(heading.slice(white))],
    ['bulls', /\bbulls?\b/i.test(heading)],
    ['correct', white < 0 && /\b(correct|number mind)\b/i.test(heading)],
  ];
  return tests.flatMap(([notation, isUsed]) => (isUsed ? [notation] : []));
}
