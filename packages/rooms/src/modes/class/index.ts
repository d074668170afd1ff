import { accept } from '@pegroom/core';
import type { ClassCommand, ClassSettings } from '@pegroom/protocol';
import { isPlayedOut, whyUnplayable } from '../../board.ts';
import type { Mode } from '../../mode.ts';
import { addLatecomer } from '../../own-boards.ts';
import { EVENT_RULES } from './apply.ts';
import { decideClosing, decideInClass, openRound, whyBlocked } from './decide.ts';
import { reportOf } from './report.ts';
import { admitStudent, welcomeStudent } from './roster.ts';
import { areBoardsUnderWay, type Class, type ClassEvent, newClass, reportedGames, stored, timerOf } from './state.ts';
import { stepEvents, whyPlanUnplayable } from './steps.ts';
import { viewClass, viewStudent } from './view.ts';
import { deadlineOf } from './vote.ts';

export interface ClassTypes {
  readonly settings: ClassSettings;
  readonly state: Class;
  readonly command: ClassCommand;
  readonly event: ClassEvent;
}

/** A teacher and students, who play one shared board, vote on its moves, or each play their own. */
export const classMode: Mode<ClassTypes> & { stored: typeof stored } = {
  stored,
  refuseSettings: ({ game, lesson }) => (lesson ? whyPlanUnplayable(lesson) : whyUnplayable(game)),
  start: newClass,
  open({ settings, plan, homework }, random) {
    const first = homework ? undefined : plan?.steps[0];
    // Nobody has joined yet, so the first step has no time limit until the teacher starts it again.
    return first ? stepEvents({ ...first, seconds: undefined }, 0, random) : openRound(settings, random);
  },
  admit: admitStudent,
  welcome: welcomeStudent,
  seated: (state, { id }, time) => ({ ...state, boards: state.boards && addLatecomer(state.boards, id, time) }),

  decide: decideInClass,
  refuseOther: whyBlocked,
  playsApart: ({ homework }, { kind }) => !!homework && kind === 'student',
  events: EVENT_RULES,

  roleOf: (_state, kind) => (kind === 'creator' ? 'host' : 'student'),
  view: viewClass,
  viewOwn: viewStudent,
  isPlayedOut: ({ board }) => isPlayedOut(board),

  clock: {
    deadline: (state) => deadlineOf(timerOf(state)),
    timeOut: (state) => (areBoardsUnderWay(state) ? accept([{ type: 'boardsEnded' }]) : decideClosing(state)),
    pause(state, delay) {
      const { vote, poll, boards, boardsSeconds } = state;
      const isTimed = boards?.status === 'playing' && boardsSeconds !== undefined;
      return {
        ...state,
        vote: vote && { ...vote, openedAt: delay(vote.openedAt) },
        poll: poll && { ...poll, openedAt: delay(poll.openedAt) },
        boards: isTimed ? { ...boards, startedAt: delay(boards.startedAt) } : boards,
      };
    },
  },

  report: (state, seats, replays) => ({
    ...reportOf(reportedGames(state), seats, replays),
    ...(state.plan && { title: state.plan.title }),
  }),
};
