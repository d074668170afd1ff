import type { Game } from '../../game.ts';
import { mapResult, orThrow } from '../../result.ts';
import { scoreOf } from './board.ts';
import { isOver, playJump, undoJump } from './jump.ts';
import { meetsGoal, moveCount } from './move.ts';
import { startBoard } from './start.ts';
import type { SolitaireTypes } from './types.ts';

const statusOf = ({ board }: SolitaireTypes['state']): 'over' | 'playing' => (isOver(board) ? 'over' : 'playing');

export const solitaire: Game<SolitaireTypes> = {
  moveType: 'jump',
  start: (settings) => ({ kind: 'solitaire', board: startBoard(settings), jumps: [], goal: settings.goal }),

  check: ({ board }, { type, from, to }) =>
    mapResult(playJump(board, { from, to }), () => ({ move: { type, from, to } })),

  play: ({ kind, board, jumps, goal }, { move: { from, to } }) => ({
    kind,
    board: orThrow(playJump(board, { from, to })),
    jumps: [...jumps, { from, to }],
    goal,
  }),

  undo(state) {
    const last = state.jumps[state.jumps.length - 1];
    return last ? { ...state, board: undoJump(state.board, last), jumps: state.jumps.slice(0, -1) } : state;
  },

  isStuck: ({ status, score, goalMet }) => status === 'over' && !(goalMet ?? score === 1),

  status: statusOf,
  countMoves: ({ jumps }) => jumps.length,
  score: ({ board }) => scoreOf(board),
  isSolved: ({ board, jumps, goal }) => meetsGoal(board, jumps, goal),

  view(state) {
    const { kind, board, jumps, goal } = state;
    const status = statusOf(state);
    const view = { kind, status, score: scoreOf(board), jumps, moves: moveCount(jumps) };
    return goal && status === 'over' ? { ...view, goalMet: meetsGoal(board, jumps, goal) } : view;
  },

  viewProgress: (state) => ({ kind: state.kind, status: statusOf(state), score: scoreOf(state.board), jumps: [] }),

  record: {
    of: ({ kind, ...start }, { jumps }, { player }) => ({ kind, start, jumps, player }),
    countMoves: ({ jumps }) => jumps.length,
    firstMoves: (record, count) => ({ ...record, jumps: record.jumps.slice(0, count) }),
  },
};
