import { msg } from '@lit/localize';
import { accept, type Board, isOver, type Jump, orThrow, playJump, refuse, scoreOf, undoJump } from '@pegroom/core';
import type { Command, SolitaireView } from '@pegroom/protocol';
import type { RoomEvent } from '../events.ts';
import type { Decision } from '../mode.ts';

export interface Solitaire {
  readonly board: Board;
  readonly jumps: Jump[];
  readonly undos: number;
}

export function decideSolitaire({ board, jumps }: Solitaire, command: Command): Decision {
  switch (command.type) {
    case 'jump': {
      const played = playJump(board, command);
      if (!played.ok) return refuse('illegal_move', played.error.message);
      return accept([{ type: 'jumped', from: command.from, to: command.to }]);
    }
    case 'undo':
      if (jumps.length === 0) return refuse('illegal_move', msg('There is no jump to take back.'));
      return accept([{ type: 'undone' }]);
    case 'restart':
      return jumps.length === 0
        ? refuse('illegal_move', msg('The board is at its start already.'))
        : accept([{ type: 'roundStarted' }]);
    default:
      return refuse('illegal_move', `This room plays Marble Solitaire, which has no ${command.type}.`);
  }
}

export function applySolitaire(game: Solitaire, event: RoomEvent): Solitaire {
  const { board, jumps, undos } = game;
  const last = jumps.at(-1);
  if (event.type === 'jumped') {
    return { board: orThrow(playJump(board, event)), jumps: [...jumps, { from: event.from, to: event.to }], undos };
  }
  if (event.type === 'undone' && last)
    return { board: undoJump(board, last), jumps: jumps.slice(0, -1), undos: undos + 1 };
  return game;
}

export function viewSolitaire({ board, jumps }: Solitaire): SolitaireView {
  return { kind: 'solitaire', status: isOver(board) ? 'over' : 'playing', score: scoreOf(board), jumps };
}
