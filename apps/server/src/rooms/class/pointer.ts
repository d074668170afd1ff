import { msg } from '@lit/localize';
import { accept, isOnBoard, parseCode, refuse } from '@pegroom/core';
import type { Mark, Pointer } from '@pegroom/protocol';
import { movesAt, type Table } from '../games/table.ts';
import type { Decision } from '../mode.ts';

function markFits({ game }: Table, mark: Mark): boolean {
  if (mark.kind === 'row') return game.kind === 'mastermind' && game.rows[mark.row] !== undefined;
  const cells = mark.kind === 'hole' ? [mark.cell] : [mark.from, mark.to];
  return game.kind === 'solitaire' && cells.every((cell) => isOnBoard(game.board, cell));
}

function hintFits(table: Table, hint: Pointer['hint']): boolean {
  if (!hint) return true;
  if ('line' in hint) return hint.line.every((jump) => markFits(table, { kind: 'arrow', ...jump }));
  return table.game.kind === 'mastermind' && parseCode(table.game.rules, hint.guess).ok;
}

export function decidePoint(table: Table, { step = movesAt(table), marks, hint }: Pointer): Decision {
  if (step > movesAt(table) || !hintFits(table, hint) || !marks.every((mark) => markFits(table, mark)))
    return refuse('illegal_move', msg('That is not on the board.'));
  return accept([
    { type: 'pointed', pointer: { ...(step < movesAt(table) && { step }), marks, ...(hint && { hint }) } },
  ]);
}
