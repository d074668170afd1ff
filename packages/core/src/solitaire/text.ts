import { msg, str } from '@lit/localize';
import { normalize } from '../normalize.ts';
import { accept, type Result, refuse } from '../result.ts';
import { quoted } from '../words.ts';
import { type Board, HOLE, MARBLE, sizeFor, startBoard } from './board.ts';
import { SHAPE_NAMES, SHAPES, type ShapeName } from './shapes/index.ts';

const SEPARATORS = /[\s,;"|]/g;
const NOT_A_CELL = /[^Oo_.-]/u;

/** `O` is a marble and `_` a hole. No row ends in a space, and the last ends without a newline. */
export function boardToText({ shape, rows }: Board): string {
  const indent = (row: number): number => (SHAPES[shape].lattice === 'staggered' ? rows.length - 1 - row : 0);
  return rows.map((text, row) => ' '.repeat(indent(row)) + [...text].join(' ').trimEnd()).join('\n');
}

function linesOf(text: string): string[] {
  return normalize(text)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(SEPARATORS, ''));
}

/** The cells of each row, without the title above the board or the score below it. */
function readRows(text: string): Result<string[], 'bad_board'> {
  const lines = linesOf(text);
  // A row with one slip is still mostly cells, and must be reported rather than dropped as a title.
  const isRow = (line: string): boolean => line !== '' && 2 * (line.split(NOT_A_CELL).length - 1) < line.length;
  const rowIndexes = lines.flatMap((line, index) => (isRow(line) ? [index] : []));
  const [first] = rowIndexes;
  if (first === undefined)
    return refuse('bad_board', msg('No board found. Write O for a marble and _ for a hole, a row on each line.'));
  const rows = lines.slice(first, (rowIndexes.pop() ?? first) + 1).filter((line) => line !== '');
  for (const [index, row] of rows.entries()) {
    const stranger = NOT_A_CELL.exec(row)?.[0];
    if (stranger)
      return refuse(
        'bad_board',
        msg(str`Row ${index + 1} has ${quoted(stranger)}. Write O for a marble and _ for a hole.`),
      );
  }
  return accept(rows.map((row) => row.replace(/o/g, MARBLE).replace(/[.-]/g, HOLE)));
}

function nameOfShape(shape: ShapeName): string {
  return {
    english: msg('english', { desc: 'The name of a board shape, to be quoted.' }),
    european: msg('european', { desc: 'The name of a board shape, to be quoted.' }),
    triangular: msg('triangular', { desc: 'The name of a board shape, to be quoted.' }),
  }[shape];
}

function fitRows(shape: ShapeName, rows: readonly string[]): Result<Board, 'bad_board'> {
  const [size, name] = [sizeFor(shape, rows.length), nameOfShape(shape)];
  if (SHAPES[shape].width(size) !== rows.length)
    return refuse(
      'bad_board',
      rows.length === 1 ? msg(str`No ${name} board has 1 row.`) : msg(str`No ${name} board has ${rows.length} rows.`),
    );

  const filled: string[] = [];
  for (const [index, template] of startBoard({ shape, size, hole: SHAPES[shape].defaultHole(size) }).rows.entries()) {
    const cells = rows[index] ?? '';
    const expected = template.replace(/ /g, '').length;
    if (cells.length !== expected) {
      return refuse(
        'bad_board',
        cells.length === 1
          ? msg(str`Row ${index + 1} has 1 cell, where this ${name} board has ${expected}.`)
          : msg(str`Row ${index + 1} has ${cells.length} cells, where this ${name} board has ${expected}.`),
      );
    }
    let next = 0;
    filled.push(template.replace(/\S/g, () => cells.charAt(next++)));
  }
  return accept({ shape, rows: filled });
}

/** Whether text was meant as a board, even one with a slip in it, and not as Mastermind rows with many an Orange. */
export function looksLikeBoard(text: string): boolean {
  const lines = linesOf(text).filter((line) => /^[.-]*[Oo_][Oo_.-]*$/.test(line));
  return parseBoard(text).ok || lines.length > 1 || lines.some((line) => /[Oo]_|_[Oo]/.test(line));
}

/** Reads a board however it is spaced or indented. Its size is told by its rows, and so is its shape if none is given. */
export function parseBoard(text: string, shape?: ShapeName): Result<Board, 'bad_board'> {
  const rows = readRows(text);
  if (!rows.ok) return rows;
  const fits = (shape ? [shape] : SHAPE_NAMES).map((each) => fitRows(each, rows.value));
  const reasons = fits.flatMap((fit) => (fit.ok ? [] : [fit.error.message]));
  return fits.find((fit) => fit.ok) ?? refuse('bad_board', reasons.join(' '));
}
