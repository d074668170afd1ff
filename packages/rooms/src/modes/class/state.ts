import type { ClassOptions, ClassSettings, Lesson, Plan, Pointer, Step, Tally } from '@pegroom/protocol';
import { List } from 'immutable';
import * as z from 'zod';
import { storedGame } from '../../any-game.ts';
import { BOARD_EVENTS, type Board, newBoard } from '../../board.ts';
import { OWN_BOARD_EVENTS, type OwnBoards } from '../../own-boards.ts';
import { HOMEWORK_EVENTS, type Homework, homeworkGames, newHomework } from './homework.ts';
import { type Poll, QUESTION_EVENTS, storedQuestion } from './question.ts';
import { type Activity, NO_ACTIVITY, type ReportedGame, summarizeGame } from './report.ts';
import { settingsOf } from './steps.ts';
import { clearBallots, TEAM_EVENTS, type Teams } from './teams.ts';
import { VOTE_EVENTS, type Vote } from './vote.ts';

/** Whatever has an entry for each student is a persistent map, so that one student's move does not copy it. */
export interface Class {
  /** Those of the game on the board. */
  readonly settings: ClassSettings;
  readonly options: ClassOptions;
  /** The shared board. Own boards begin as copies of it. */
  readonly board: Board;
  readonly pointer?: Pointer;
  /** The student who has been handed the shared board, and how many of its moves are not theirs to take back. */
  readonly holder?: { readonly id: string; readonly given: number };
  readonly vote?: Vote;
  /** That of the vote which gave the last move. */
  readonly tally?: Tally;
  readonly noMove?: Lesson['noMove'];
  readonly boards?: OwnBoards;
  /** Whether nobody new may join until the own boards have ended. */
  readonly boardsLock?: boolean;
  /** The student whose own board is on the projector. */
  readonly spotlight?: string;
  /** Own boards that have been put away. Their result stands until the shared board changes. */
  readonly closedBoards?: OwnBoards;
  readonly activity: Activity;
  readonly earlierGames: List<ReportedGame>;
  /** The time limit of the own boards. */
  readonly boardsSeconds?: number;
  /** The question of this step. It stays for the report once the teacher has moved on from showing it. */
  readonly poll?: Poll;
  readonly showsPoll?: boolean;
  readonly showsMistake?: boolean;
  readonly teams?: Teams;
  readonly plan?: Plan;
  /** Where the class is in its plan, and whether the teacher has since put another game on the board. */
  readonly step?: { readonly index: number; readonly isImprovised?: boolean };
  /** With this, students play the plan by themselves, and the shared board is only for the projector. */
  readonly homework?: Homework;
}

const student = z.string();
const right = z.enum(['projector', 'teacher']);
const flag = z.boolean().optional();

const settings = z.object({
  mode: z.literal('class'),
  game: storedGame.settings,
  maker: z.enum(['computer', 'host']).default('computer'),
  hints: z.boolean().default(false),
});

const step = z.object({
  title: z.string().optional(),
  note: z.string().optional(),
  game: storedGame.settings,
  way: z.enum(['play', 'vote', 'boards']),
  secret: z.string().optional(),
  seconds: z.int().optional(),
  question: storedQuestion.optional(),
  hints: flag,
  minutes: z.number().optional(),
});

const lesson = z.object({
  pegroom: z.literal('lesson'),
  version: z.literal(1),
  title: z.string(),
  aim: z.string().optional(),
  ages: z.tuple([z.int(), z.int()]).optional(),
  steps: z.array(step),
});

export const stored = {
  settings: settings.extend({
    lesson: lesson.optional(),
    homework: z.object({ until: z.int().optional() }).optional(),
  }),
  events: [
    ...BOARD_EVENTS,
    ...VOTE_EVENTS,
    ...OWN_BOARD_EVENTS,
    ...QUESTION_EVENTS,
    ...TEAM_EVENTS,
    ...HOMEWORK_EVENTS,
    z.object({ type: z.literal('stepStarted'), step: z.int() }),
    z.object({ type: z.literal('gameStarted'), settings }),
    z.object({
      type: z.literal('pointed'),
      pointer: z.object({
        step: z.int().optional(),
        marks: z.array(storedGame.mark),
        hint: storedGame.hint.optional(),
      }),
    }),
    /** It follows the events that set the board up. `game` is the report's, for a question whose answers are shown. */
    z.object({ type: z.literal('mistakeShown'), game: z.int().optional() }),
    z.object({ type: z.literal('handedOver'), student: student.optional() }),
    z.object({ type: z.literal('boardsStarted'), locks: z.boolean(), seconds: z.int().optional() }),
    z.object({ type: z.literal('boardsPaused'), paused: z.boolean() }),
    z.object({ type: z.literal('spotlit'), student: student.optional() }),
    z.object({ type: z.literal('boardsEnded') }),
    /** The game so far goes into the report, and the class goes on from the shared board. */
    z.object({ type: z.literal('boardsClosed') }),
    /** The students who are connected, and had not been for an earlier move of this game. */
    z.object({ type: z.literal('attended'), students: z.array(student) }),
    z.object({
      type: z.literal('optionsSet'),
      options: z.object({ locked: flag, generatedNames: flag, hideNames: flag, leaderboard: flag }),
    }),
    z.object({ type: z.literal('renamed'), student, name: z.string() }),
    z.object({ type: z.literal('removed'), student }),
    /** The student's token now holds their earlier `seat`, and the later one is gone. */
    z.object({ type: z.literal('seatRestored'), student, seat: student }),
    z.object({ type: z.literal('keyAdded'), right, keyHash: z.string() }),
    z.object({ type: z.literal('keysRevoked'), right }),
  ],
} as const;

export type ClassEvent = z.infer<(typeof stored.events)[number]>;

export function newClass({ lesson: plan, homework, ...given }: ClassSettings): Class {
  const options = { locked: false, generatedNames: false, hideNames: false, leaderboard: false };
  const first = plan?.steps[0];
  const settings = first ? settingsOf(homework ? { ...first, secret: undefined } : first) : given;
  return {
    settings,
    options,
    board: newBoard(settings.game),
    activity: NO_ACTIVITY,
    earlierGames: List(),
    plan,
    homework: plan && homework && newHomework(plan, homework.until),
  };
}

/** What outlasts a game, or a change in how it is played. */
export function lastingPartOf({
  settings,
  options,
  board,
  activity,
  earlierGames,
  teams,
  plan,
  step,
  homework,
}: Class): Class {
  return {
    settings,
    options,
    board,
    activity,
    earlierGames,
    teams: teams && clearBallots(teams),
    plan,
    step,
    homework,
  };
}

/** Whichever of a vote, a question and own boards is running against the clock. */
export function timerOf({ vote, poll, boards, boardsSeconds }: Class): Pick<Vote, 'openedAt' | 'seconds'> | undefined {
  if (boards?.status === 'playing') return { openedAt: boards.startedAt, seconds: boardsSeconds };
  return poll?.isOpen ? poll : vote;
}

export function areBoardsUnderWay({ boards }: Class): boolean {
  return boards !== undefined && boards.status !== 'ended';
}

export function isLocked(state: Class): boolean {
  return state.options.locked || (state.boardsLock === true && areBoardsUnderWay(state));
}

/** The step whose game is on the board. */
export function currentStep({ plan, step }: Class): Step | undefined {
  return step && !step.isImprovised ? plan?.steps[step.index] : undefined;
}

export function currentGame(state: Class): ReportedGame {
  const { settings, board, boards, activity, poll, teams, step } = state;
  const planned = currentStep(state);
  return {
    ...summarizeGame({ board, boards, activity, poll, teams, hints: settings.hints }),
    ...(step && planned && { step: { index: step.index, title: planned.title, question: poll?.question } }),
  };
}

export function reportedGames(state: Class): ReportedGame[] {
  const { activity, earlierGames, homework } = state;
  if (homework) return homeworkGames(homework);
  // Before any move, the game on the board still gives everyone a row.
  const counts = activity.startedAt !== undefined || earlierGames.isEmpty();
  return [...earlierGames, ...(counts ? [currentGame(state)] : [])];
}
