import { accept, isMove, mapResult, type Random, type Refused } from '@pegroom/core';
import {
  type BoardCommand,
  type ClassCommand,
  type ClassSettings,
  MAX_REPORT_LINES,
  type Pointer,
  refuse,
} from '@pegroom/protocol';
import { roomGameOf } from '../../any-game.ts';
import {
  type Board,
  type BoardEvent,
  checkMove,
  decideOnBoard,
  drawSecret,
  hasSecret,
  isPlayedOut,
  movesOn,
  whyNotInPlay,
  whyUnplayable,
} from '../../board.ts';
import type { Context, Decision } from '../../mode.ts';
import { decideOwnMove } from '../../own-boards.ts';
import { crowdIn, distinctName, generateName, type Seat } from '../../seats.ts';
import { EVENT_RULES } from './apply.ts';
import { decideInHomework } from './homework.ts';
import { decideShowMistake } from './mistake.ts';
import { decideAnswer } from './question.ts';
import { NO_ACTIVITY, OUTGROWN } from './report.ts';
import { restoreEvents } from './roster.ts';
import { areBoardsUnderWay, type Class, type ClassEvent } from './state.ts';
import { settingsOf, stepEvents } from './steps.ts';
import { dealTeams, decideInTeam, playAllLeaders } from './teams.ts';
import { decideBallot, decideCancelVote, decideCloseVote, decideOpenVote } from './vote.ts';

type ClassDecision = Decision<ClassEvent>;

const TEACHER_ONLY = refuse('not_allowed', 'teacher_only');
const NO_SUCH_STUDENT = refuse('bad_request', 'no_such_student');
const VOTE_IS_OPEN = refuse('illegal_move', 'vote_open');
const NO_BOARDS = refuse('illegal_move', 'no_boards');
const BOARDS_UNDER_WAY = refuse('illegal_move', 'boards_under_way');

export function openRound({ maker, game }: ClassSettings, random: Random): BoardEvent[] {
  return maker === 'host' ? [] : drawSecret(game, random);
}

function whyStudentCannotPlay({ boards, holder, poll }: Class, student: string): Refused | undefined {
  if (poll?.isOpen) return refuse('not_allowed', 'question_open');
  if (boards?.status === 'paused') return refuse('not_allowed', 'boards_paused');
  if (boards?.status === 'ended') return refuse('not_allowed', 'boards_ended');
  return boards || holder?.id === student ? undefined : refuse('not_allowed', 'teacher_has_board');
}

/** What stands in the way of any command at all, apart from those that are about the obstacle itself. */
export function whyBlocked(state: Class, actor: Seat): Refused | undefined {
  if (actor.kind !== 'creator') return whyStudentCannotPlay(state, actor.id) ?? TEACHER_ONLY;
  return areBoardsUnderWay(state) ? BOARDS_UNDER_WAY : state.vote && VOTE_IS_OPEN;
}

function decideForStudent(state: Class, command: ClassCommand, context: Context): ClassDecision {
  const { board, vote, boards, holder, poll, teams, homework } = state;
  const student = context.actor.id;
  if (homework) return decideInHomework(homework, command, context);
  if (command.type === 'answer') return decideAnswer(poll, student, command.option);
  if (command.type === 'vote' && !(boards && teams)) return decideBallot(vote, board, student, command.move);
  const refusal = whyStudentCannotPlay(state, student);
  if (refusal) return refusal;
  if (boards && teams) {
    const asked = isMove(command) ? ({ type: 'vote', move: command } as const) : command;
    const isTeams =
      asked.type === 'vote' || asked.type === 'undo' || asked.type === 'restart' || asked.type === 'closeVote';
    return isTeams ? decideInTeam(teams, boards, asked, context) : TEACHER_ONLY;
  }
  if (boards) {
    const isOwnMove = isMove(command) || command.type === 'undo' || command.type === 'restart';
    return isOwnMove ? decideOwnMove(boards, student, command) : TEACHER_ONLY;
  }
  if (isMove(command))
    return mapResult(checkMove(board.state, command), (played) => [{ type: 'moved', ...played, by: student }]);
  if (command.type !== 'undo') return TEACHER_ONLY;
  const undo = decideOnBoard(board, command, () => []);
  return undo.ok && movesOn(board) <= (holder?.given ?? 0) ? refuse('not_allowed', 'not_your_move') : undo;
}

/** After a round that has ended, everyone begins the next, unless its code is the teacher's to set. */
function decideStartBoards({ board, settings }: Class, locks: boolean, random: Random): ClassDecision {
  const started = { type: 'boardsStarted', locks } as const;
  if (!isPlayedOut(board)) return whyNotInPlay(board) ?? accept([started]);
  if (hasSecret(board) && settings.maker === 'host') return refuse('illegal_move', 'next_code_not_set');
  return accept([{ type: 'roundStarted' }, ...openRound(settings, random), started]);
}

function decidePoint(board: Board, { step = movesOn(board), marks, hint }: Pointer): ClassDecision {
  const { state } = board;
  const { markFits, hintFits } = roomGameOf(state);
  if (step > movesOn(board) || (hint && !hintFits(state, hint)) || !marks.every((mark) => markFits(state, mark)))
    return refuse('illegal_move', 'not_on_board');
  return accept([
    { type: 'pointed', pointer: { ...(step < movesOn(board) && { step }), marks, ...(hint && { hint }) } },
  ]);
}

function decideHostMove({ board, vote, settings }: Class, command: BoardCommand, random: Random): ClassDecision {
  if (vote) return VOTE_IS_OPEN;
  if (command.type === 'setCode' && hasSecret(board) && settings.maker === 'computer')
    return refuse('not_allowed', 'class_computer_sets_code');
  return decideOnBoard(board, command, () => openRound(settings, random));
}

function decideStep({ plan }: Class, index: number, random: Random): ClassDecision {
  const step = plan?.steps[index];
  if (!step) return refuse('illegal_move', 'no_such_step');
  return accept([{ type: 'gameStarted', settings: settingsOf(step) }, ...stepEvents(step, index, random)]);
}

/** It ends whatever the class is deciding: a question, a vote, or the next move of every team. */
export function decideClosing({ poll, vote, board, boards, teams }: Class): ClassDecision {
  if (poll?.isOpen) return accept([{ type: 'questionClosed' }]);
  return teams && boards?.status === 'playing' ? accept(playAllLeaders(teams, boards)) : decideCloseVote(vote, board);
}

/** The commands that would have students do something together. */
const LIVE_ONLY: readonly ClassCommand['type'][] = ['goToStep', 'openVote', 'startBoards', 'handOver', 'setTeams'];

/** The commands that have students play on from the shared board. */
const STUDENTS_PLAY: readonly ClassCommand['type'][] = ['openVote', 'startBoards', 'handOver'];

function decideForHost(state: Class, command: ClassCommand, context: Context): ClassDecision {
  const { seats, random, hash } = context;
  const { board, vote, boards, poll, teams, homework } = state;
  const isUnderWay = areBoardsUnderWay(state);
  const isStudent = (id: string): boolean => crowdIn(seats).some((seat) => seat.id === id);
  if ('id' in command && command.id !== undefined && !isStudent(command.id)) return NO_SUCH_STUDENT;
  if (homework && LIVE_ONLY.includes(command.type)) return refuse('not_allowed', 'not_in_homework');

  /**
   * Going back to the shared board puts away own boards that have ended. A question is put away once students play on
   * from it, because one game in the report holds either answers or moves.
   */
  const onSharedBoard = (decision: ClassDecision): ClassDecision => {
    if (isUnderWay) return BOARDS_UNDER_WAY;
    if (poll?.isOpen) return refuse('illegal_move', 'question_open');
    const closesGame = boards || (poll && STUDENTS_PLAY.includes(command.type));
    return closesGame ? mapResult(decision, (events) => [{ type: 'boardsClosed' } as const, ...events]) : decision;
  };

  /** The report must know who played a board that has ended, so it is put away first. */
  const changeTeams = (event: ClassEvent): ClassDecision =>
    accept(boards && !isUnderWay ? [{ type: 'boardsClosed' }, event] : [event]);

  switch (command.type) {
    case 'remove':
      return accept([{ type: 'removed', student: command.id }]);
    case 'rename': {
      if (command.name === '') return refuse('bad_request', 'name_blank');
      const others = seats.filter(({ id }) => id !== command.id);
      const name = distinctName(command.name ?? generateName(random), others);
      return accept([{ type: 'renamed', student: command.id, name }]);
    }
    case 'setOptions': {
      const { type: _type, ...options } = command;
      return accept([{ type: 'optionsSet', options }]);
    }
    case 'addKey':
      return accept([{ type: 'keyAdded', right: command.right, keyHash: hash(command.key) }]);
    case 'revokeKeys':
      return accept([{ type: 'keysRevoked', right: command.right }]);
    case 'newGame': {
      const settings = { mode: 'class', game: command.game, maker: command.maker, hints: command.hints } as const;
      return (
        whyUnplayable(settings.game) ?? accept([{ type: 'gameStarted', settings }, ...openRound(settings, random)])
      );
    }
    case 'restoreSeat':
      if (!isStudent(command.seat) || command.seat === command.id) return NO_SUCH_STUDENT;
      return accept(restoreEvents(state, command.id, command.seat));
    case 'showMistake':
      return decideShowMistake(state, command, context);
    case 'goToStep':
      return decideStep(state, command.step, random);
    case 'setDeadline':
      return homework
        ? accept([{ type: 'deadlineSet', until: command.until }])
        : refuse('illegal_move', 'not_homework');
    case 'setTeams': {
      const students = crowdIn(seats).map(({ id }) => id);
      return changeTeams(dealTeams(students, command.count, context));
    }
    case 'moveToTeam':
      if (!teams?.[command.team - 1]) return refuse('illegal_move', 'no_such_team');
      return changeTeams({ type: 'joinedTeam', student: command.id, team: command.team });
    case 'answer':
    case 'vote':
      return refuse('not_allowed', 'students_vote');
    case 'openVote':
      return onSharedBoard(decideOpenVote(vote, board, command.seconds));
    case 'closeVote':
      return decideClosing(state);
    case 'cancelVote':
      return decideCancelVote(vote);
    case 'startBoards':
      return onSharedBoard(decideStartBoards(state, command.lock ?? false, random));
    case 'pauseBoards':
      return isUnderWay ? accept([{ type: 'boardsPaused', paused: command.paused }]) : NO_BOARDS;
    case 'spotlight':
      return boards ? accept([{ type: 'spotlit', student: command.id }]) : NO_BOARDS;
    case 'endBoards':
      return isUnderWay ? accept([{ type: 'boardsEnded' }]) : NO_BOARDS;
    case 'closeBoards':
      return boards ? onSharedBoard(accept([])) : NO_BOARDS;
    case 'point':
      return onSharedBoard(decidePoint(board, command));
    case 'handOver':
      return onSharedBoard(vote ? VOTE_IS_OPEN : accept([{ type: 'handedOver', student: command.id }]));
  }
  // Only a board's commands are left. A class's command that has no case above does not compile here.
  return onSharedBoard(decideHostMove(state, command, random));
}

/** A vote with a timer counts as it opens, since the clock that closes it does not know who is connected. */
function takesAttendance(event: ClassEvent): boolean {
  if (event.type === 'voteOpened') return event.seconds !== undefined;
  return ['moved', 'undone', 'voteClosed', 'boardsStarted', 'boardsEnded', 'questionOpened', 'questionClosed'].includes(
    event.type,
  );
}

export function decideInClass(state: Class, command: ClassCommand, context: Context): ClassDecision {
  const { actor, seats, isAway } = context;
  const decision =
    actor.kind === 'creator' ? decideForHost(state, command, context) : decideForStudent(state, command, context);
  if (!decision.ok) return decision;
  const events = decision.value;
  const beginsGame = events.some(({ type }) => EVENT_RULES[type].beginsGame);
  if (beginsGame && state.activity.startedAt !== undefined) {
    const lines = (state.earlierGames.size + 2) * Math.max(crowdIn(seats).length, 1);
    if (lines > MAX_REPORT_LINES) return OUTGROWN;
  }

  // Connections are not stored, so each move records who saw the game for the first time. The report credits only them.
  const { present, startedAt } = beginsGame ? NO_ACTIVITY : state.activity;
  if (command.type === 'showMistake') return decision;
  // A game that an older version began has no record of who saw its first moves.
  if (!events.some(takesAttendance) || (!present && startedAt !== undefined)) return decision;
  const students = crowdIn(seats).flatMap(({ id }) => (present?.has(id) || isAway(id) ? [] : [id]));
  return present && students.length === 0 ? decision : accept([...events, { type: 'attended', students }]);
}
