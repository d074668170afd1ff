import { msg, str } from '@lit/localize';
import { normalize } from '../normalize.ts';
import { accept, type Result, refuse } from '../result.ts';
import { quoted } from '../words.ts';
import { parseCode } from './code.ts';
import type { Feedback } from './feedback.ts';
import type { Row } from './round.ts';
import type { CodeRules } from './rules.ts';

const NUMBERING = /^\W*(?:(?:guess|row|turn)\W*)?\d+\W*/i;
/** A dash between two numbers only parts them. After a space it stays, so that a negative count is refused. */
const WORDS = /\p{L}+|\s-\d+|\d+/gu;
const NO_PEGS = /^(no pegs|none|nothing)$/;
/** A lone zero or dash means no pegs, but not in a table, where the other number's cell may just be empty. */
const LONE_ZERO = /\p{L}[ :=]+[0–—-]\s*$/u;
const ENDS_IN_FEEDBACK = /\W(\d\W+\d|[kw]+)\W*$/i;
const BLACK = '(?:k|b|blacks?)(?: pegs?)?';
const WHITE = '(?:w|whites?)(?: pegs?)?';
const COUNTS = [
  /^(?<black>\d+) (?<white>\d+)$/,
  new RegExp(`^(?:(?<black>\\d+) ${BLACK})? ?(?:(?<white>\\d+) ${WHITE})?$`),
  new RegExp(`^(?<white>\\d+) ${WHITE} (?<black>\\d+) ${BLACK}$`),
  new RegExp(`^(?:${BLACK} (?<black>\\d+))? ?(?:${WHITE} (?<white>\\d+))?$`),
];

function readFeedback(text: string): Feedback | undefined {
  if (NO_PEGS.test(text)) return { black: 0, white: 0 };
  if (/^[kbw ]+$/.test(text))
    return { black: text.replace(/[w ]/g, '').length, white: text.replace(/[kb ]/g, '').length };
  const counts = text ? COUNTS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) : undefined;
  return counts && { black: Number(counts.black ?? 0), white: Number(counts.white ?? 0) };
}

/** The guess is one word, or one letter a peg. */
function splitRow({ pegs }: CodeRules, line: string): { guess: string; feedback: string } {
  const words = line.replace(NUMBERING, '').match(WORDS) ?? [];
  const letters = words.slice(0, pegs).findIndex((word) => !/^\p{L}$/u.test(word));
  const length = letters < 0 ? pegs : Math.max(letters, 1);
  const rest = words.slice(length).filter((word) => !/^(result|and)$/i.test(word));
  const isZero = rest.join('').replace('0', '') === '' && LONE_ZERO.test(line);
  return { guess: words.slice(0, length).join(''), feedback: isZero ? 'none' : rest.join(' ').toLowerCase() };
}

/** A row with a slip in it still has feedback or is mostly colours, and must be reported rather than dropped. */
function isTitle(rules: CodeRules, line: string): boolean {
  const { guess, feedback } = splitRow(rules, line);
  const colors = [...guess.toUpperCase()].filter((letter) => rules.colors.includes(letter));
  return (
    !readFeedback(feedback) &&
    !ENDS_IN_FEEDBACK.test(line) &&
    !(2 * colors.length > guess.length && Math.abs(guess.length - rules.pegs) <= 1)
  );
}

/** A spreadsheet's heading says which number is which. */
function namesWhiteFirst(heading: string): boolean {
  const white = heading.search(/\bwhites?\b/i);
  return white >= 0 && /\bblacks?\b/i.test(heading.slice(white));
}

/** Reads rows as people write them, one a line: `BBGG KW`, `2. b b g g: 1 black, 1 white`, `BBGG,1,1`. */
export function parseRows(rules: CodeRules, text: string): Result<Row[], 'bad_row'> {
  const lines = normalize(text)
    .split(/\r\n?|\n/)
    .filter((line) => /[\p{L}\d]/u.test(line));
  const first = lines.findIndex((line) => !isTitle(rules, line));
  if (first < 0)
    return refuse('bad_row', msg('No rows found. Write a guess and its feedback on each line, as in "BBGG KW".'));
  const isWhiteFirst = namesWhiteFirst(lines[first - 1] ?? '');

  const rows: Row[] = [];
  for (const line of lines.slice(first)) {
    const parts = splitRow(rules, line);
    const cannotRead = (reason: string): Result<never, 'bad_row'> =>
      refuse('bad_row', msg(str`Cannot read row ${rows.length + 1}, ${quoted(line.trim())}. ${reason}`));
    const guess = parseCode(rules, parts.guess);
    if (!guess.ok) return cannotRead(guess.error.message);
    const feedback = readFeedback(isWhiteFirst ? parts.feedback.replace(/^(\d+) (\d+)$/, '$2 $1') : parts.feedback);
    if (!feedback)
      return cannotRead(msg('After the guess, write its feedback as "KW", "1 black 1 white", "1 1" or "none".'));
    rows.push({ guess: guess.value, ...feedback });
  }
  return accept(rows);
}
