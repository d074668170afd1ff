import { accept } from '@pegroom/core';
import { type ClassCommand, refuse } from '@pegroom/protocol';
import { Map as PersistentMap } from 'immutable';
import { roomGameOf } from '../../any-game.ts';
import { applyOnBoard, type BoardEvent, checkMove, drawSecret, newBoard } from '../../board.ts';
import type { Context, Decision } from '../../mode.ts';
import { crowdIn, type Seats, seatWithId } from '../../seats.ts';
import type { Poll } from './question.ts';
import { bestLineOf, NO_ACTIVITY } from './report.ts';
import { type Class, type ClassEvent, reportedGames } from './state.ts';

// The teacher shows the class something from the report: a question's answers, or the start of one student's attempt.
// No event says whose attempt it was, so no view can.

const NOT_IN_REPORT = refuse('illegal_move', 'not_in_report');

export function decideShowMistake(
  state: Class,
  { game: index, id, moves: count, marks }: Extract<ClassCommand, { type: 'showMistake' }>,
  { seats, random }: Context,
): Decision<ClassEvent> {
  const reported = reportedGames(state)[index];
  if (!reported) return NOT_IN_REPORT;
  const start = (game: typeof reported.settings): ClassEvent => ({
    type: 'gameStarted',
    settings: { mode: 'class', game, maker: 'computer', hints: reported.hints },
  });
  const { settings, step } = reported;
  if (step?.question && reported.answers)
    return accept([start(settings), ...drawSecret(settings, random), { type: 'mistakeShown', game: index }]);

  const seat = id === undefined ? undefined : seatWithId(seats, id);
  const attempt = seat && bestLineOf(reported, seat, seats).game;
  const { retrace, markFits } = roomGameOf(settings);
  const example = attempt && retrace(settings, attempt, count);
  if (!example || example.moves.length < count) return NOT_IN_REPORT;

  const { secret } = example;
  const events: BoardEvent[] = secret === undefined ? [] : [{ type: 'codeSet', secret }];
  let board = events.reduce(applyOnBoard, newBoard(example.settings));
  for (const move of example.moves) {
    const played = checkMove(board.state, move);
    if (!played.ok) return played;
    const event = { type: 'moved', ...played.value } as const;
    events.push(event);
    board = applyOnBoard(board, event);
  }
  if (!marks.every((mark) => markFits(board.state, mark))) return refuse('illegal_move', 'not_on_board');
  return accept([
    start(example.settings),
    ...events,
    { type: 'pointed', pointer: { marks } },
    { type: 'mistakeShown' },
  ]);
}

/** Nobody played the moves that set the board up, so the game enters the report only if the class plays on from it. */
export function showMistake(state: Class, index: number | undefined, time: number): Class {
  const { step, answers } = (index === undefined ? undefined : reportedGames(state)[index]) ?? {};
  const question = step?.question;
  const poll = question && answers && { question, answers, isOpen: false, openedAt: time };
  return { ...state, activity: NO_ACTIVITY, showsMistake: true, ...(poll && { poll, showsPoll: true }) };
}

/** An earlier question still holds answers from seats that have since been removed or restored. Each student counts once. */
export function pollAsReported(poll: Poll, seats: Seats): Poll {
  const answers = crowdIn(seats).flatMap(({ id, aliases = [] }) => {
    const [answer] = [id, ...aliases].flatMap((each) => poll.answers.get(each) ?? []);
    return answer === undefined ? [] : [[id, answer] as const];
  });
  return { ...poll, answers: PersistentMap(answers) };
}
