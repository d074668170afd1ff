import { accept, gameOf, isEnded, isMove, type Random } from '@pegroom/core';
import { type ClassCommand, type Plan, refuse, type Step, type StepMark } from '@pegroom/protocol';
import { List, Map as PersistentMap } from 'immutable';
import * as z from 'zod';
import { applyOnBoard, type Board, drawSecret, newBoard } from '../../board.ts';
import type { Context, Decision, OwnView } from '../../mode.ts';
import {
  applyOwnMove,
  boardOf,
  dealBoards,
  dealTo,
  decideOwnMove,
  type OwnBoard,
  type OwnBoardEvent,
  type OwnBoards,
  positionOf,
  startedAtFor,
} from '../../own-boards.ts';
import { type ANSWERED, decideAnswer, type Poll, viewQuestion } from './question.ts';
import { NO_ACTIVITY, type ReportedGame, summarizeGame } from './report.ts';

// A lesson at each student's own pace. Every step has own boards, which a student is dealt on first coming to it.

/** A longer gap between two moves counts as this long, since the student was doing something else. */
const LONGEST_GAP_MS = 5 * 60_000;

/** What the class has done on one step. */
interface Sheet {
  readonly boards: OwnBoards;
  readonly poll?: Poll;
  /** For those who have opened the step: when they last worked on it. */
  readonly lastAt: PersistentMap<string, number>;
}

export interface Homework {
  readonly plan: Plan;
  readonly until?: number;
  /** By step. One that nobody has opened has none. */
  readonly sheets: List<Sheet | null>;
  /** The step that each student is on. */
  readonly places: PersistentMap<string, number>;
}

const student = z.string();

export const HOMEWORK_EVENTS = [
  /** `secret` is there the first time, in a game that has one. */
  z.object({ type: z.literal('stepOpened'), student, step: z.int(), secret: z.string().optional() }),
  z.object({ type: z.literal('stepGivenUp'), student }),
  z.object({ type: z.literal('deadlineSet'), until: z.int().optional() }),
] as const;

type HomeworkEvent = z.infer<(typeof HOMEWORK_EVENTS)[number]>;
type EventOf<Type> = Extract<HomeworkEvent, { type: Type }>;

export function newHomework(plan: Plan, until: number | undefined): Homework {
  return { plan, until, sheets: List(plan.steps.map(() => null)), places: PersistentMap() };
}

function isClosed({ until }: Homework, now: number): boolean {
  return until !== undefined && now >= until;
}

function boardFor({ game }: Step, secret: string | undefined): Board {
  return secret === undefined ? newBoard(game) : applyOnBoard(newBoard(game), { type: 'codeSet', secret });
}

function currentSheet({ sheets, places }: Homework, id: string): Sheet | undefined {
  return sheets.get(places.get(id, 0)) ?? undefined;
}

/** Unless the teacher chose the secret, each student gets their own. */
export function openingOf({ plan, sheets }: Homework, id: string, index: number, random: Random): HomeworkEvent[] {
  const step = plan.steps[index];
  if (!step) return [];
  const isNew = !sheets.get(index)?.lastAt.has(id);
  const secret = isNew ? (step.secret ?? drawSecret(step.game, random)[0]?.secret) : undefined;
  return [{ type: 'stepOpened', student: id, step: index, secret }];
}

export function decideInHomework(
  homework: Homework,
  command: ClassCommand,
  { actor: { id }, random, now }: Context,
): Decision<HomeworkEvent | OwnBoardEvent | z.infer<typeof ANSWERED>> {
  if (command.type === 'goToStep') {
    const events = openingOf(homework, id, command.step, random);
    return events.length > 0 ? accept(events) : refuse('illegal_move', 'no_such_step');
  }
  const sheet = currentSheet(homework, id);
  const isOwn = isMove(command) || ['undo', 'restart', 'resign', 'answer'].includes(command.type);
  if (!sheet || !isOwn) return refuse('not_allowed', 'teacher_only');
  if (isClosed(homework, now)) return refuse('not_allowed', 'homework_closed');
  const { boards, poll } = sheet;
  if (command.type === 'answer')
    return poll?.answers.has(id) ? refuse('illegal_move', 'answered_already') : decideAnswer(poll, id, command.option);
  if (poll) return refuse('illegal_move', 'question_open');
  if (isMove(command) || command.type === 'undo' || command.type === 'restart')
    return decideOwnMove(boards, id, command);
  const { state, view } = boardOf(boards, id).latest;
  return gameOf(state).secret && !isEnded(view.status)
    ? accept([{ type: 'stepGivenUp', student: id }])
    : refuse('illegal_move', 'nothing_to_give_up');
}

function changeSheet(homework: Homework, id: string, time: number, change: (sheet: Sheet) => Partial<Sheet>): Homework {
  const sheet = currentSheet(homework, id);
  const changed = sheet && { ...sheet, ...change(sheet), lastAt: sheet.lastAt.set(id, time) };
  return changed ? { ...homework, sheets: homework.sheets.set(homework.places.get(id, 0), changed) } : homework;
}

export function openStep(
  before: Homework,
  { student: id, step: index, secret }: EventOf<'stepOpened'>,
  time: number,
): Homework {
  const step = before.plan.steps[index];
  const homework = { ...before, places: before.places.set(id, index) };
  if (!step || before.sheets.get(index)?.lastAt.has(id)) return homework;
  const { question } = step;
  const sheet: Sheet = before.sheets.get(index) ?? {
    boards: dealBoards(newBoard(step.game), time),
    poll: question && { question, answers: PersistentMap(), isOpen: true, openedAt: time },
    lastAt: PersistentMap(),
  };
  return changeSheet({ ...homework, sheets: before.sheets.set(index, sheet) }, id, time, ({ boards }) => ({
    boards: dealTo(boards, id, boardFor(step, secret).state, time),
  }));
}

export function moveInHomework(homework: Homework, event: OwnBoardEvent, time: number): Homework {
  const { seat } = event;
  return changeSheet(homework, seat, time, ({ boards }) => {
    const gap = time - startedAtFor(boards, seat) - boardOf(boards, seat).latest.ms;
    const lateMs = boards.lateMs.update(seat, 0, (ms) => ms + Math.max(0, gap - LONGEST_GAP_MS));
    return { boards: applyOwnMove({ ...boards, lateMs }, event, time) };
  });
}

export function answerInHomework(homework: Homework, id: string, option: number, time: number): Homework {
  return changeSheet(homework, id, time, ({ poll }) => ({
    poll: poll && { ...poll, answers: poll.answers.set(id, option) },
  }));
}

export function giveUpStep(homework: Homework, id: string, time: number): Homework {
  return changeSheet(homework, id, time, ({ boards }) => {
    const board = boardOf(boards, id);
    const { state, ms } = board.latest;
    const latest = positionOf(gameOf(state).secret?.giveUp(state) ?? state, ms);
    return { boards: { ...boards, played: boards.played.set(id, { ...board, latest, best: latest }) } };
  });
}

function markOn(sheet: Sheet | null, id: string): StepMark {
  if (!sheet?.lastAt.has(id)) return 'unseen';
  const { poll, boards } = sheet;
  if (poll)
    return poll.answers.has(id) ? (poll.answers.get(id) === poll.question.answer ? 'solved' : 'missed') : 'open';
  const { best } = boardOf(boards, id);
  if (gameOf(best.state).isSolved(best.state)) return 'solved';
  return isEnded(best.view.status) ? 'missed' : 'open';
}

export function marksOf({ sheets }: Homework, id: string): StepMark[] {
  return sheets.toArray().map((sheet) => markOn(sheet, id));
}

/** Being dealt a board is not yet playing it, but giving it up is. */
function isPlayed({ moves, latest }: OwnBoard): boolean {
  return moves > 0 || isEnded(latest.view.status);
}

/** Gives a student's earlier seat the work that they did from a later one, on steps where the earlier did none. */
export function mergeHomework(homework: Homework, from: string, to: string): Homework {
  const take = <Value>(map: PersistentMap<string, Value>): PersistentMap<string, Value> => {
    const value = map.get(from);
    return value === undefined ? map : map.set(to, value);
  };
  const hasWork = ({ boards, poll }: Sheet, id: string): boolean =>
    isPlayed(boardOf(boards, id)) || !!poll?.answers.has(id);
  const merge = (sheet: Sheet | null): Sheet | null => {
    if (!sheet || hasWork(sheet, to)) return sheet;
    const { boards, poll, lastAt } = sheet;
    return {
      boards: { ...boards, played: take(boards.played), lateMs: take(boards.lateMs) },
      poll: poll && { ...poll, answers: take(poll.answers) },
      lastAt: take(lastAt),
    };
  };
  return { ...homework, sheets: homework.sheets.map(merge) };
}

/** A student's step. A secret comes out at the end only if it was theirs alone, since others are still working. */
export function viewHomework(homework: Homework, id: string): OwnView {
  const { plan, places, until } = homework;
  const index = places.get(id, 0);
  const [step, sheet] = [plan.steps[index], currentSheet(homework, id)];
  if (!step || !sheet) return {};
  const { latest, undos } = boardOf(sheet.boards, id);
  const { poll } = sheet;
  const answer = poll?.answers.get(id);
  const hasAnswered = answer !== undefined;
  const knowsSecret = isEnded(latest.view.status) && step.secret === undefined;
  return {
    you: { marks: marksOf(homework, id), ...(hasAnswered && { answer }) },
    board: {
      settings: {
        mode: 'class',
        game: step.game,
        maker: 'computer',
        hints: step.hints ?? false,
        homework: until === undefined ? {} : { until },
      },
      round: index + 1,
      step: { index, count: plan.steps.length, lesson: plan.title, ...(step.title && { title: step.title }) },
      game: knowsSecret ? gameOf(latest.state).view(latest.state, true) : latest.view,
      undos,
      ...(poll && {
        question: viewQuestion({ ...poll, isOpen: !hasAnswered }, { answer: hasAnswered, spread: false, count: false }),
      }),
    },
  };
}

/** One game for each step, whether anyone has opened it or not. */
export function homeworkGames({ plan, sheets }: Homework): ReportedGame[] {
  return plan.steps.map((step, index) => {
    const sheet = sheets.get(index) ?? undefined;
    const board = boardFor(step, undefined);
    const played = sheet?.boards.played.filter(isPlayed);
    const boards = sheet && played && { ...sheet.boards, played, status: 'ended' as const };
    const activity = { ...NO_ACTIVITY, startedAt: boards?.startedAt };
    return {
      ...summarizeGame({ board, boards, activity, poll: sheet?.poll, hints: step.hints ?? false }),
      step: { index, title: step.title, question: step.question },
      lastAt: sheet?.lastAt ?? PersistentMap(),
    };
  });
}
