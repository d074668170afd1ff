import { msg } from '@lit/localize';
import { accept, refuse } from '@pegroom/core';
import type { Command, GameView, OwnBoardsView } from '@pegroom/protocol';
import { Map as PersistentMap } from 'immutable';
import type { EventOf } from '../events.ts';
import {
  applyAtTable,
  contradictsClue,
  decideMove,
  eventOf,
  movesAt,
  type Table,
  viewWithoutSecret,
} from '../games/table.ts';
import type { Decision } from '../mode.ts';

export interface OwnBoard {
  readonly table: Table;
  /** Kept, because the wall shows every board after each move on any of them. */
  readonly game: GameView;
  readonly movedAt: number;
  /** From the start of the activity to the last move, without its pauses. */
  readonly ms: number;
  readonly contradictions: number;
}

export interface OwnBoards {
  readonly status: OwnBoardsView['status'];
  readonly locks: boolean;
  /** What a student has before their first move, whenever they join. */
  readonly start: OwnBoard;
  readonly played: PersistentMap<string, OwnBoard>;
  /** When play last began, and how long it had run before that. */
  readonly resumedAt: number;
  readonly earlierMs: number;
  readonly spotlight?: string;
}

export function dealBoards(table: Table, locks: boolean, time: number): OwnBoards {
  const start = { table, game: viewWithoutSecret(table), movedAt: time, ms: 0, contradictions: 0 };
  return { status: 'playing', locks, start, played: PersistentMap(), resumedAt: time, earlierMs: 0 };
}

export function boardOf({ played, start }: OwnBoards, student: string): OwnBoard {
  return played.get(student, start);
}

export function decideOwnMove(boards: OwnBoards, student: string, command: Command): Decision {
  if (boards.status === 'paused') return refuse('not_allowed', msg('The teacher has paused everyone.'));
  if (boards.status === 'ended') return refuse('not_allowed', msg('The teacher has ended this game.'));
  const { table } = boardOf(boards, student);
  switch (command.type) {
    case 'guess':
    case 'jump': {
      const move = decideMove(table, command);
      return move.ok ? accept([{ type: 'playedAlone', student, move: move.value }]) : move;
    }
    case 'undo':
    case 'restart':
      if (table.game.kind === 'mastermind') return refuse('illegal_move', msg('A guess cannot be taken back.'));
      return movesAt(table) > movesAt(boards.start.table)
        ? accept([{ type: 'playedAlone', student, move: { type: command.type } }])
        : refuse('illegal_move', msg('There is no jump to take back.'));
    default:
      return refuse('not_allowed', msg('Only the teacher can do that.'));
  }
}

export function applyOwnMove(boards: OwnBoards, { student, move }: EventOf<'playedAlone'>, time: number): OwnBoards {
  const before = boardOf(boards, student);
  const table =
    move.type === 'restart'
      ? boards.start.table
      : applyAtTable(before.table, move.type === 'undo' ? { type: 'undone' } : eventOf(move));
  const board = {
    table,
    game: viewWithoutSecret(table),
    movedAt: time,
    ms: boards.earlierMs + time - boards.resumedAt,
    contradictions: before.contradictions + Number(move.type === 'guess' && contradictsClue(before.table, move)),
  };
  return { ...boards, played: boards.played.set(student, board) };
}

export function pauseBoards(boards: OwnBoards, paused: boolean, time: number): OwnBoards {
  if (paused === (boards.status === 'paused')) return boards;
  return paused
    ? { ...boards, status: 'paused', earlierMs: boards.earlierMs + time - boards.resumedAt }
    : { ...boards, status: 'playing', resumedAt: time };
}
