import { gameOf, isEnded } from '@pegroom/core';
import type { BoardsResult, OwnBoardsView, Team, Tile } from '@pegroom/protocol';
import { movesOn, viewBoard } from '../../board.ts';
import type { ModeView, OwnView } from '../../mode.ts';
import {
  boardOf,
  type OwnBoards,
  rankBoards,
  scoreAt,
  startedAtFor,
  viewOthersGame,
  viewOwnGame,
} from '../../own-boards.ts';
import { type Audience, crowdIn, keysOf, type Seat, type Seats } from '../../seats.ts';
import { marksOf, viewHomework } from './homework.ts';
import { pollAsReported } from './mistake.ts';
import { viewQuestion } from './question.ts';
import { type Class, currentStep, isLocked } from './state.ts';
import { findTeam, isTeamKey, ownerFor, type Teams, teamKey, teamNumberOf, teamTally } from './teams.ts';
import { tallyOf } from './vote.ts';

const MOST_LEADERS = 10;

/** A student in homework is always on a board of their own. */
const HOMEWORK_BOARDS: OwnBoardsView = { status: 'playing', given: 0 };

/** While there are teams, what students played alone before is left out. */
function inUse({ teams }: Class, boards: OwnBoards): OwnBoards {
  return teams ? { ...boards, played: boards.played.filter((_, owner) => isTeamKey(owner)) } : boards;
}

function endedBoards({ boards, closedBoards }: Class): OwnBoards | undefined {
  return boards?.status === 'ended' ? boards : closedBoards;
}

function resultOf(boards: OwnBoards): BoardsResult {
  const [leader] = rankBoards(boards);
  const solved = boards.played.count(({ best: { state } }) => gameOf(state).isSolved(state));
  return { played: boards.played.size, solved, ...(leader && { best: leader.score }) };
}

function viewBoards({ options, spotlight: id, teams }: Class, boards: OwnBoards, audience: Audience): OwnBoardsView {
  const { status, start, played, pausedAt } = boards;
  const forStudents = { status, given: movesOn(start.latest) };
  if (audience === 'student') return forStudents;
  const game = id === undefined ? undefined : viewOthersGame(boards, ownerFor(teams, id));
  if (audience === 'spectator') return { ...forStudents, ...(game && { spotlight: { game } }) };
  return {
    ...forStudents,
    ...(game && { spotlight: { game, id } }),
    finished: played.count(({ latest }) => isEnded(latest.view.status)),
    ...(audience === 'creator' && status === 'paused' && { pausedAt }),
    ...(options.leaderboard && !teams && { leaders: rankBoards(boards).slice(0, MOST_LEADERS) }),
  };
}

function tileOf(boards: OwnBoards, student: string): Tile {
  const { latest, best, contradictions } = boardOf(boards, student);
  const tile = { game: latest.view, since: startedAtFor(boards, student) + latest.ms, contradictions };
  return best === latest || scoreAt(best) === scoreAt(latest) ? tile : { ...tile, best: scoreAt(best) };
}

function viewTeams(teams: Teams, boards: OwnBoards | undefined, isHost: boolean): Team[] {
  return teams.map(({ members, ballots }, index) => {
    const owner = teamKey(index + 1);
    const isWhole = isHost && boards?.status !== 'ended';
    const game = boards && (isWhole ? boardOf(boards, owner).latest.view : viewOthersGame(boards, owner));
    return { size: members.length, ...(game && { game, votes: ballots.size }) };
  });
}

/** In homework, students have their own steps and the host has the grid, whatever the projector is showing. */
function seesBoard({ homework }: Class, audience: Audience): boolean {
  return !homework || audience === 'projector' || audience === 'spectator';
}

/** The lesson's part of the view. A note, and every step but this one, is for the host alone. */
function viewPlan(state: Class, audience: Audience, seats: Seats): Partial<ModeView> {
  const { plan, step, showsPoll, showsMistake, homework, settings } = state;
  if (!plan) return {};
  const poll = showsPoll && seesBoard(state, audience) ? state.poll : undefined;
  const isHost = audience === 'creator';
  const { title, note } = currentStep(state) ?? {};
  const until = homework?.until;
  const isOut = isHost || !poll?.isOpen;
  const shows = { answer: isOut, spread: isOut, count: isHost || audience === 'projector' };
  return {
    step: {
      index: step?.index ?? 0,
      count: plan.steps.length,
      lesson: plan.title,
      ...(title && { title }),
      ...(isHost && note && { note }),
    },
    ...(isHost && { plan }),
    ...(poll && { question: viewQuestion(showsMistake ? pollAsReported(poll, seats) : poll, shows) }),
    ...(homework && { settings: { ...settings, homework: until === undefined ? {} : { until } } }),
    ...(homework &&
      isHost && { progress: Object.fromEntries(crowdIn(seats).map(({ id }) => [id, marksOf(homework, id)])) }),
  };
}

export function viewClass(state: Class, audience: Audience, seats: Seats): ModeView {
  const { settings, options, board, pointer, holder, vote, noMove, boards, teams, homework } = state;
  const isHost = audience === 'creator';
  const knowsStudents = isHost || audience === 'projector';
  const students = knowsStudents ? crowdIn(seats) : [];
  const byStudent = <Value>(describe: (seat: Seat) => Value): Record<string, Value> =>
    Object.fromEntries(students.map((seat) => [seat.id, describe(seat)]));
  const tally = vote && isHost ? tallyOf(vote, board) : state.tally;
  const teamsById = new Map(
    knowsStudents ? teams?.flatMap(({ members }, index) => members.map((id) => [id, index + 1] as const)) : [],
  );
  const keys = keysOf(seats);
  const ended = endedBoards(state);
  return {
    settings,
    ...viewBoard(board, isHost && settings.maker === 'host'),
    lesson: {
      locked: isLocked(state),
      generatedNames: options.generatedNames,
      hideNames: options.hideNames,
      leaderboard: options.leaderboard,
      voting: vote !== undefined,
      ...(knowsStudents && { size: students.length }),
      ...(tally && { tally }),
      ...(noMove && { noMove }),
      ...(pointer && !(homework && audience === 'student') && { pointer }),
      ...(state.showsMistake && seesBoard(state, audience) && { showsMistake: true }),
      ...(holder && {
        holder: { ...(knowsStudents && { id: holder.id }), ...(holder.given > 0 && { given: holder.given }) },
      }),
      ...(boards && { boards: viewBoards(state, inUse(state, boards), audience) }),
      ...(homework && audience === 'student' && { boards: HOMEWORK_BOARDS }),
      ...(ended && { boardsResult: resultOf(boards ? inUse(state, ended) : ended) }),
      ...(isHost && { keys: { projector: keys.projector.length, teacher: keys.teacher.length } }),
    },
    ...(knowsStudents && vote && { vote: { count: vote.ballots.size } }),
    ...((isHost || (knowsStudents && !options.hideNames)) && {
      students: byStudent(({ id, name }) => (teams ? { name, team: teamsById.get(id) } : { name })),
    }),
    ...(teams && knowsStudents && { teams: viewTeams(teams, boards, isHost) }),
    ...viewPlan(state, audience, seats),
    ...(isHost &&
      boards && { wall: byStudent(({ id }) => tileOf(boards, teams ? teamKey(teamsById.get(id) ?? 0) : id)) }),
  };
}

export function viewStudent(state: Class, { id, kind }: Seat): OwnView {
  if (kind !== 'student') return {};
  const { vote, holder, boards, teams, poll, showsPoll, homework } = state;
  if (homework) return viewHomework(homework, id);
  const ended = endedBoards(state);
  const number = teamNumberOf(teams, id);
  const [team, owner] = [findTeam(teams, id), ownerFor(teams, id)];
  const ballot = (vote ?? team)?.ballots.get(id);
  const own = boards && boardOf(boards, owner);
  const answer = showsPoll ? poll?.answers.get(id) : undefined;
  return {
    you: {
      ...(ballot && { vote: ballot }),
      ...(holder?.id === id && { hasBoard: true }),
      ...(ended?.played.has(owner) && { bestGame: viewOwnGame(ended, boardOf(ended, owner).best) }),
      ...(number && { team: number }),
      ...(team &&
        boards?.status === 'playing' && {
          teamVote: { tally: teamTally(team, boards, owner), size: team.members.length },
        }),
      ...(answer !== undefined && { answer }),
    },
    ...(own && { board: { game: viewOwnGame(boards, own.latest), undos: own.undos } }),
  };
}
