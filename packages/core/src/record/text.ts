import { msg, str } from '@lit/localize';
import { feedbackToText } from '../mastermind/feedback.ts';
import { makeRules } from '../mastermind/rules.ts';
import { parseRows } from '../mastermind/text.ts';
import { normalize } from '../normalize.ts';
import { accept, type Result, refuse } from '../result.ts';
import { startBoard, startOf } from '../solitaire/board.ts';
import type { Jump } from '../solitaire/jump.ts';
import { boardToText, parseBoard } from '../solitaire/text.ts';
import { quoted } from '../words.ts';
import { checkRecord, type GameRecord, type MastermindRecord, type SolitaireRecord } from './record.ts';

const LABELS = ['game', 'player', 'maker', 'pegs', 'colours', 'guesses', 'repeats', 'code', 'rows', 'board', 'jumps'];
const LABELLED = /^[\s"]*([a-z]+)\s*:(.*)$/i;

/** What follows each label, up to the next. */
type Sections = ReadonlyMap<string, readonly string[]>;

function mastermindLines({ rules, secret, rows }: MastermindRecord): string[] {
  return [
    `Pegs: ${rules.pegs}`,
    `Colours: ${rules.colors}`,
    `Guesses: ${rules.guesses}`,
    `Repeats: ${rules.repeats ? 'yes' : 'no'}`,
    `Code: ${secret}`,
    'Rows:',
    ...rows.map((row) => `${row.guess}  Result: ${feedbackToText(row)}`),
  ];
}

function solitaireLines({ start, jumps }: SolitaireRecord): string[] {
  const typed = ({ from, to }: Jump): string => [...from, ...to].map((index) => index + 1).join(' ');
  return ['Board:', boardToText(startBoard(start)), 'Jumps:', ...jumps.map(typed)];
}

/** Rows read as the text game prints them, and jumps as they are typed into it. */
export function recordToText(record: GameRecord): string {
  const isMastermind = record.kind === 'mastermind';
  return [
    `Game: ${isMastermind ? 'Mastermind' : `Solitaire ${record.start.shape}`}`,
    ...(record.player ? [`Player: ${record.player}`] : []),
    ...(isMastermind && record.maker ? [`Maker: ${record.maker}`] : []),
    ...(isMastermind ? mastermindLines(record) : solitaireLines(record)),
    '',
  ].join('\n');
}

/** Whatever stands above the first label is a title. */
function readSections(text: string): Result<Sections> {
  const sections = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    const [, word = '', rest = ''] = LABELLED.exec(line) ?? [];
    const label = word.toLowerCase().replace('colors', 'colours');
    if (LABELS.includes(label)) {
      if (sections.has(label)) return refuse('bad_record', msg(str`"${word}:" appears twice. A file holds one game.`));
      lines = [];
      sections.set(label, lines);
    }
    const content = (LABELS.includes(label) ? rest : line).trim();
    if (/[^\s,;"]/.test(content)) lines.push(content);
  }
  return accept(sections);
}

function textOf(sections: Sections, label: string): string | undefined {
  return sections.get(label)?.join(' ');
}

function readMastermind(sections: Sections): Result<GameRecord> {
  const [pegs, guesses] = ['pegs', 'guesses'].map((label) => textOf(sections, label));
  const repeats = textOf(sections, 'repeats') ?? 'yes';
  if (!/^(yes|no)$/i.test(repeats))
    return refuse('bad_record', msg(str`"Repeats:" is yes or no, not ${quoted(repeats)}.`));
  const rules = makeRules({
    pegs: pegs === undefined ? undefined : Number(pegs),
    guesses: guesses === undefined ? undefined : Number(guesses),
    colors: textOf(sections, 'colours'),
    repeats: /yes/i.test(repeats),
  });
  if (!rules.ok) return rules;
  const lines = sections.get('rows') ?? [];
  const rows = lines.length === 0 ? accept([]) : parseRows(rules.value, lines.join('\n'));
  if (!rows.ok) return rows;
  if (rows.value.length < lines.length)
    return refuse('bad_record', msg(str`Cannot read the row ${quoted(lines[0] ?? '')}.`));
  const [secret, maker] = [textOf(sections, 'code'), textOf(sections, 'maker')];
  return accept({ kind: 'mastermind', rules: rules.value, rows: rows.value, secret, ...(maker && { maker }) });
}

function readSolitaire(sections: Sections): Result<GameRecord> {
  const board = parseBoard(sections.get('board')?.join('\n') ?? '');
  if (!board.ok) return board;
  const jumps: Jump[] = [];
  for (const line of sections.get('jumps') ?? []) {
    const numbers = (normalize(line).match(/\d+/g) ?? []).map((digits) => Number(digits) - 1);
    const [fromRow = 0, fromColumn = 0, toRow = 0, toColumn = 0] = numbers;
    if (numbers.length !== 4)
      return refuse(
        'bad_record',
        msg(str`Cannot read jump ${jumps.length + 1}, ${quoted(line)}. A jump is four numbers.`),
      );
    jumps.push({ from: [fromRow, fromColumn], to: [toRow, toColumn] });
  }
  return accept({ kind: 'solitaire', start: startOf(board.value), jumps });
}

export function parseRecord(text: string): Result<GameRecord> {
  const sections = readSections(text);
  if (!sections.ok) return sections;
  const has = (label: string): boolean => sections.value.has(label);
  if (has('rows') === has('jumps'))
    return refuse('bad_record', msg('This is no saved game: it needs a line that says either "Rows:" or "Jumps:".'));
  const record = has('rows') ? readMastermind(sections.value) : readSolitaire(sections.value);
  const player = textOf(sections.value, 'player');
  return record.ok ? checkRecord({ ...record.value, ...(player && { player }) }) : record;
}
