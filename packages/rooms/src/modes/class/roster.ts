import type { Random } from '@pegroom/core';
import { MAX_REPORT_LINES, MAX_STUDENTS, MAX_STUDENTS_EVER, refuse } from '@pegroom/protocol';
import type { Map as PersistentMap } from 'immutable';
import type { Context } from '../../mode.ts';
import type { OwnBoards } from '../../own-boards.ts';
import { type Admission, admitAs, changeSeat, crowdIn, generateName, type Seats, seatWithId } from '../../seats.ts';
import { mergeHomework, openingOf } from './homework.ts';
import { OUTGROWN } from './report.ts';
import { type Class, type ClassEvent, isLocked } from './state.ts';
import { findTeam, joinSmallest, placeInTeam } from './teams.ts';

// Who is in a class: newcomers, students who are removed, and students who are given an earlier seat back.

export function admitStudent(
  state: Class,
  name: string | undefined,
  { seats, random }: Pick<Context, 'seats' | 'random'>,
): Admission {
  if (isLocked(state)) return refuse('not_allowed', 'class_locked');
  const students = crowdIn(seats).length;
  if (students >= MAX_STUDENTS) return refuse('seat_taken', 'class_is_full', { max: MAX_STUDENTS });
  const lines = (state.homework?.sheets.size ?? state.earlierGames.size + 1) * (students + 1);
  if (seats.length > MAX_STUDENTS_EVER || lines > MAX_REPORT_LINES) return OUTGROWN;
  return admitAs('student', state.options.generatedNames ? generateName(random) : name, seats);
}

/** A newcomer begins the homework, or joins the smallest team. */
export function welcomeStudent({ homework, teams }: Class, id: string, random: Random): ClassEvent[] {
  if (homework) return openingOf(homework, id, 0, random);
  return teams ? [joinSmallest(teams, id)] : [];
}

export function withoutStudent(state: Class, student: string): Class {
  const { vote, boards, closedBoards, holder, spotlight, poll, teams } = state;
  const withoutBoard = (all: OwnBoards): OwnBoards => ({ ...all, played: all.played.delete(student) });
  return {
    ...state,
    holder: holder?.id === student ? undefined : holder,
    spotlight: spotlight === student ? undefined : spotlight,
    vote: vote && { ...vote, ballots: vote.ballots.delete(student) },
    boards: boards && withoutBoard(boards),
    closedBoards: closedBoards && withoutBoard(closedBoards),
    poll: poll && { ...poll, answers: poll.answers.delete(student) },
    teams: teams && placeInTeam(teams, student),
  };
}

/**
 * `seatRestored` must keep its meaning for the logs that hold it. So whatever else the student was in the middle of is
 * repeated for the earlier seat, with ordinary events.
 */
export function restoreEvents(state: Class, student: string, seat: string): ClassEvent[] {
  const { vote, teams, homework, holder, spotlight } = state;
  const ballot = vote?.ballots.get(student);
  // The student returns to the earlier seat's team, where a vote about another team's board would make no sense.
  const teamBallot = findTeam(teams, seat)?.ballots.get(student);
  // Every newcomer is put on the first step, so only a later one shows where the student wants to be.
  const step = homework?.places.get(student);
  const events: ClassEvent[] = [{ type: 'seatRestored', student, seat }];
  if (ballot) events.push({ type: 'voted', student: seat, move: ballot });
  if (teamBallot) events.push({ type: 'teamVoted', student: seat, move: teamBallot });
  if (step) events.push({ type: 'stepOpened', student: seat, step });
  if (holder?.id === student) events.push({ type: 'handedOver', student: seat });
  if (spotlight === student) events.push({ type: 'spotlit', student: seat });
  return events;
}

/** The earlier seat takes over the later one's own board and answer, unless it has its own. */
export function restoreSeat(state: Class, student: string, seat: string): Class {
  const { boards, poll, homework } = state;
  const take = <Value>(map: PersistentMap<string, Value>): PersistentMap<string, Value> => {
    const value = map.get(seat) ?? map.get(student);
    return value === undefined ? map : map.set(seat, value);
  };
  const merged = {
    ...state,
    boards: boards && { ...boards, played: take(boards.played) },
    poll: poll && { ...poll, answers: take(poll.answers) },
    homework: homework && mergeHomework(homework, student, seat),
  };
  return withoutStudent(merged, student);
}

/** The later seat keeps a token that nobody holds, since a seat with none is the computer's. */
export function handBackSeat(seats: Seats, student: string, seat: string): Seats {
  const later = seatWithId(seats, student);
  const restored = changeSeat(seats, seat, ({ tokenHash = '', formerTokenHashes = [], aliases = [] }) => ({
    tokenHash: later?.tokenHash,
    formerTokenHashes: [...formerTokenHashes, tokenHash],
    aliases: [...aliases, student, ...(later?.aliases ?? [])],
    key: undefined,
  }));
  return changeSeat(restored, student, () => ({ isRemoved: true, tokenHash: `restored ${student}` }));
}
