import { type GameSettings, type GameView, gameOf } from '@pegroom/core';
import { type Question, type ReportLine, refuse } from '@pegroom/protocol';
import { Map as PersistentMap, type Set as PersistentSet } from 'immutable';
import { roomGameOf } from '../../any-game.ts';
import { type Board, isPlayedOut, movesOn } from '../../board.ts';
import type { LazyReport, Replays } from '../../mode.ts';
import { type OwnBoard, type OwnBoards, viewOwnGame } from '../../own-boards.ts';
import { crowdIn, type Seat, type Seats, seatWithId } from '../../seats.ts';
import type { Poll } from './question.ts';
import { type Teams, teamKey } from './teams.ts';

/** One student's share in the class's board. */
interface Work {
  readonly moves: number;
  readonly votes: number;
  readonly contradictions: number;
}

/** Who did what in one game, and when. A game that never started is left out of the report. */
export interface Activity {
  readonly startedAt?: number;
  readonly lastActiveAt?: number;
  /** It is set while no move is left to play. An undo takes the game up again. */
  readonly endedAt?: number;
  readonly work: PersistentMap<string, Work>;
  /** The students who were connected for any move. Without it, everyone who had joined counts as present. */
  readonly present?: PersistentSet<string>;
}

type Result = Pick<ReportLine, 'result' | 'marbles'>;

interface OwnResult extends Omit<Work, 'votes'> {
  readonly result: Result;
  readonly ms: number;
  /** The best attempt, once the boards have ended. */
  readonly game?: GameView;
}

/** All that the report needs of one game. Of a board it holds only the moves of the best attempt. */
export interface ReportedGame {
  readonly settings: GameSettings;
  readonly hints: boolean;
  /** The round, if the shared board was played out and so has a replay. */
  readonly replayRound?: number;
  /** That of a student who played no board of their own. */
  readonly result: Result;
  readonly own?: { readonly played: PersistentMap<string, OwnResult>; readonly lateMs: OwnBoards['lateMs'] };
  /** The moves that every own board began with, if there were any. */
  readonly given?: number;
  readonly activity: Activity;
  /** When the class moved on from it, if it has. */
  readonly closedAt?: number;
  readonly step?: { readonly index: number; readonly title?: string; readonly question?: Question };
  readonly answers?: Poll['answers'];
  /** The members of each team, if teams had boards. */
  readonly teams?: readonly (readonly string[])[];
  /** In homework, for those who opened the step: when they last worked on it. */
  readonly lastAt?: PersistentMap<string, number>;
}

/** The report has a line for each student in each game, and is sent as one message, so its size is limited. */
export const OUTGROWN = refuse('not_allowed', 'class_outgrown');

export const NO_ACTIVITY: Activity = { work: PersistentMap() };

const NO_WORK: Work = { moves: 0, votes: 0, contradictions: 0 };

export function markActive(activity: Activity, time: number): Activity {
  return { ...activity, startedAt: activity.startedAt ?? time, lastActiveAt: time };
}

export function credit(activity: Activity, student: string, what: 'moves' | 'votes', contradicts: boolean): Activity {
  const work = activity.work.get(student, NO_WORK);
  const more = { ...work, [what]: work[what] + 1, contradictions: work.contradictions + Number(contradicts) };
  return { ...activity, work: activity.work.set(student, more) };
}

const RESULTS = { setting: 'unfinished', playing: 'unfinished', won: 'won', lost: 'lost', over: 'finished' } as const;

function resultOf(view: GameView): Result {
  return { result: RESULTS[view.status], ...roomGameOf(view).reportColumns?.(view) };
}

function ownResultOf(boards: OwnBoards, { best, moves, contradictions }: OwnBoard): OwnResult {
  const game = boards.status === 'ended' ? viewOwnGame(boards, best) : undefined;
  return { result: resultOf(best.view), ms: best.ms, moves, contradictions, game };
}

interface PlayedGame {
  readonly board: Board;
  readonly boards?: OwnBoards;
  readonly activity: Activity;
  readonly hints: boolean;
  readonly poll?: Poll;
  readonly teams?: Teams;
}

export function summarizeGame({ board, boards, activity, hints, poll, teams }: PlayedGame): ReportedGame {
  return {
    settings: board.settings,
    hints,
    replayRound: isPlayedOut(board) ? board.round : undefined,
    result: resultOf(boards?.start.best.view ?? gameOf(board.state).view(board.state, false)),
    own: boards && { played: boards.played.map((own) => ownResultOf(boards, own)), lateMs: boards.lateMs },
    given: (boards && movesOn(boards.start.latest)) || undefined,
    activity,
    answers: poll?.answers,
    teams: boards && teams?.map(({ members }) => members),
  };
}

function wasThere(game: ReportedGame, { id, joinedAt = 0 }: Pick<Seat, 'id' | 'joinedAt'>): boolean {
  if (game.lastAt) return game.lastAt.has(id);
  const { endedAt = game.closedAt, present, work } = game.activity;
  // Own boards are under way for everyone, so whoever joins during them has seen the game.
  const tookPart = work.has(id) || game.own?.played.has(id) || game.own?.lateMs.has(id) || game.answers?.has(id);
  return joinedAt <= (endedAt ?? joinedAt) && (!present || present.has(id) || tookPart === true);
}

function lineOf(game: ReportedGame, seat: Seat): ReportLine {
  const { id, joinedAt = 0 } = seat;
  if (!wasThere(game, seat)) return { part: 'absent', moves: 0, votes: 0 };
  const at = game.lastAt && { at: game.lastAt.get(id) };
  const [question, answer] = [game.step?.question, game.answers?.get(id)];
  if (question && answer === undefined) return { part: 'watched', result: 'unfinished', moves: 0, votes: 0, ...at };
  if (question)
    return { part: 'voted', result: answer === question.answer ? 'won' : 'lost', moves: 0, votes: 1, answer, ...at };

  const { startedAt = 0, lastActiveAt = 0, work } = game.activity;
  const { moves, votes, contradictions } = work.get(id, NO_WORK);
  const team = (game.teams?.findIndex((members) => members.includes(id)) ?? -1) + 1;
  const ofTeam = game.own?.played.get(teamKey(team));
  const own = ofTeam ?? game.own?.played.get(id);
  const ms = game.own ? own?.ms : Math.max(0, lastActiveAt - Math.max(startedAt, joinedAt));
  const ownPart = own && (ofTeam ? 'team board' : 'own board');
  return {
    part: ownPart ?? (moves > 0 ? 'shared board' : votes > 0 ? 'voted' : 'watched'),
    ...(own ?? game).result,
    ...(game.lastAt && !own && { result: 'unfinished' }),
    moves: moves + (own?.moves ?? 0),
    ...(ms !== undefined && { seconds: Math.round(ms / 1000) }),
    votes,
    // What a team played together is not held against one of them.
    ...(gameOf(game.settings).secret && { contradictions: contradictions + ((!ofTeam && own?.contradictions) || 0) }),
    ...(own?.game && { game: own.game }),
    ...(ofTeam && { team }),
    ...at,
  };
}

const PARTS: readonly ReportLine['part'][] = ['own board', 'team board', 'shared board', 'voted', 'watched', 'absent'];

/** A student whose seat was restored is credited with the most that they did from any of their seats. */
export function bestLineOf(game: ReportedGame, seat: Seat, seats: Seats): ReportLine {
  return [seat, ...(seat.aliases ?? []).flatMap((id) => seatWithId(seats, id) ?? [])]
    .map((each) => lineOf(game, each))
    .reduce((best, line) => (PARTS.indexOf(line.part) < PARTS.indexOf(best.part) ? line : best));
}

function* studentsOf(games: readonly ReportedGame[], seats: Seats): LazyReport['students'] {
  for (const seat of crowdIn(seats)) {
    yield { id: seat.id, name: seat.name, lines: games.map((game) => bestLineOf(game, seat, seats)) };
  }
}

/** It holds no guess and no code of a game that the class is playing, and so is safe to make at any time. */
export function reportOf(games: readonly ReportedGame[], seats: Seats, replays: Replays): LazyReport {
  return {
    games: games.map(({ settings, hints, activity, replayRound, given, step }) => ({
      game: settings,
      ...(hints && { hints }),
      startedAt: activity.startedAt,
      replay: replayRound && replays.get(replayRound),
      ...(given && { given }),
      ...(step && { step: step.index, title: step.title, question: step.question }),
    })),
    students: studentsOf(games, seats),
  };
}
