import { accept, isEnded, type Move, mapResult, type Random } from '@pegroom/core';
import { type CommandOf, refuse, type Tally } from '@pegroom/protocol';
import { OrderedMap } from 'immutable';
import * as z from 'zod';
import { storedGame } from '../../any-game.ts';
import { checkMove } from '../../board.ts';
import type { Context, Decision } from '../../mode.ts';
import { boardOf, decideOwnMove, type OwnBoardEvent, type OwnBoards } from '../../own-boards.ts';
import { castBallot, tallyOf } from './vote.ts';

// While a class has teams, each has one own board, kept under the team's key, and votes on its moves.

export interface Team {
  readonly members: readonly string[];
  /** For its next move. */
  readonly ballots: OrderedMap<string, Move>;
}

/** Team 1 first. */
export type Teams = readonly Team[];

const student = z.string();

export const TEAM_EVENTS = [
  z.object({ type: z.literal('teamsSet'), teams: z.array(z.array(student)) }),
  z.object({ type: z.literal('joinedTeam'), student, team: z.int() }),
  z.object({ type: z.literal('teamVoted'), student, move: storedGame.move }),
] as const;

type TeamEvent = z.infer<(typeof TEAM_EVENTS)[number]>;
type TeamDecision = Decision<TeamEvent | OwnBoardEvent>;

export const teamKey = (team: number): string => `team ${team}`;

export const isTeamKey = (owner: string): boolean => owner.startsWith('team ');

export function findTeam(teams: Teams | undefined, id: string): Team | undefined {
  return teams?.find(({ members }) => members.includes(id));
}

/** From 1. */
export function teamNumberOf(teams: Teams | undefined, id: string): number | undefined {
  return (teams?.findIndex(({ members }) => members.includes(id)) ?? -1) + 1 || undefined;
}

/** Whose own board a student plays: their team's, or theirs. */
export function ownerFor(teams: Teams | undefined, id: string): string {
  const team = teamNumberOf(teams, id);
  return team ? teamKey(team) : id;
}

/** Those who play an own board. */
export function seatsOf(teams: Teams | undefined, owner: string): readonly string[] {
  return teams?.find((_, index) => teamKey(index + 1) === owner)?.members ?? [owner];
}

export function newTeams(members: readonly (readonly string[])[]): Teams | undefined {
  return members.length > 0 ? members.map((ids) => ({ members: ids, ballots: OrderedMap() })) : undefined;
}

/** Those who are here are dealt first, so that absent students do not leave one team short. */
export function dealTeams(
  students: readonly string[],
  count: number,
  { random, isAway }: Pick<Context, 'random' | 'isAway'>,
): TeamEvent {
  const shuffled = [true, false].flatMap((isHere) =>
    shuffle(
      students.filter((id) => isAway(id) !== isHere),
      random,
    ),
  );
  const teams = Array.from({ length: count }, (_, team) => shuffled.filter((_id, place) => place % count === team));
  return { type: 'teamsSet', teams };
}

function shuffle(ids: readonly string[], random: Random): string[] {
  const shuffled: string[] = [];
  for (const id of ids) shuffled.splice(random(shuffled.length + 1), 0, id);
  return shuffled;
}

export function joinSmallest(teams: Teams, id: string): TeamEvent {
  const sizes = teams.map(({ members }) => members.length);
  return { type: 'joinedTeam', student: id, team: sizes.indexOf(Math.min(...sizes)) + 1 };
}

/** Without a team, it takes the student out of all. */
export function placeInTeam(teams: Teams, id: string, team?: number): Teams {
  return teams.map((each, index) => {
    const others = each.members.filter((member) => member !== id);
    if (index + 1 === team) return { ...each, members: [...others, id] };
    return others.length === each.members.length ? each : { members: others, ballots: each.ballots.delete(id) };
  });
}

export function castInTeam(teams: Teams, id: string, move: Move): Teams {
  return teams.map((team) => (team.members.includes(id) ? castBallot(team, id, move) : team));
}

/** Of one team's board, or without `owner` of all. */
export function clearBallots(teams: Teams, owner?: string): Teams {
  const isConcerned = (index: number): boolean => owner === undefined || owner === teamKey(index + 1);
  return teams.map((team, index) => (isConcerned(index) ? { ...team, ballots: OrderedMap() } : team));
}

/** Whether a vote fits the clues is for the team to work out. */
export function teamTally({ ballots }: Team, boards: OwnBoards, owner: string): Tally {
  const { total, moves } = tallyOf({ ballots }, boardOf(boards, owner).latest);
  return { total, moves };
}

function playLeader(team: Team, boards: OwnBoards, owner: string): OwnBoardEvent[] {
  const [leader] = teamTally(team, boards, owner).moves;
  const decision = leader && decideOwnMove(boards, owner, leader.move);
  return decision?.ok ? [...decision.value] : [];
}

/** For the teacher, when teams dither. */
export function playAllLeaders(teams: Teams, boards: OwnBoards): OwnBoardEvent[] {
  return teams.flatMap((team, index) => playLeader(team, boards, teamKey(index + 1)));
}

/** A move is played as soon as most of those who are here want it, or all of them have voted. */
export function decideInTeam(
  teams: Teams,
  boards: OwnBoards,
  command: CommandOf<'vote' | 'undo' | 'restart' | 'closeVote'>,
  { actor: { id }, isAway }: Context,
): TeamDecision {
  const [team, owner] = [findTeam(teams, id), ownerFor(teams, id)];
  if (!team) return refuse('not_allowed', 'no_such_team');
  const { state, view } = boardOf(boards, owner).latest;
  const voters = team.members.filter((member) => member === id || !isAway(member) || team.ballots.has(member)).length;
  if (command.type === 'vote')
    return mapResult(checkMove(state, command.move), ({ move }) => {
      const voted = castBallot(team, id, move);
      const { total, moves } = teamTally(voted, boards, owner);
      const isSettled = total === voters || 2 * (moves[0]?.votes ?? 0) > voters;
      return [{ type: 'teamVoted', student: id, move }, ...(isSettled ? playLeader(voted, boards, owner) : [])];
    });
  if (command.type === 'closeVote')
    return 2 * team.ballots.size >= voters
      ? accept(playLeader(team, boards, owner))
      : refuse('illegal_move', 'team_still_voting');
  const decision = decideOwnMove(boards, owner, command);
  return decision.ok && !isEnded(view.status) ? refuse('not_allowed', 'team_must_vote') : decision;
}
