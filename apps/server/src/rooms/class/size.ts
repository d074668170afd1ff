import { msg, str } from '@lit/localize';
import { type Refused, refuse } from '@pegroom/core';
import { type ErrorCode, MAX_REPORT_LINES, MAX_STUDENTS, MAX_STUDENTS_EVER } from '@pegroom/protocol';
import { type Seat, studentsIn } from '../seats.ts';
import type { Class } from './lesson.ts';

const OUTGROWN = refuse(
  'not_allowed',
  msg('This class has had all the games and students it can hold. Open a new one.'),
);

export function whyNoMoreStudents({ pages }: Class, seats: readonly Seat[]): Refused<ErrorCode> | undefined {
  const students = studentsIn(seats).length;
  if (students >= MAX_STUDENTS)
    return refuse(
      'seat_taken',
      msg(str`This class is full at ${MAX_STUDENTS} students. You can watch it as a spectator.`),
    );
  return seats.length > MAX_STUDENTS_EVER || (pages.size + 1) * (students + 1) > MAX_REPORT_LINES
    ? OUTGROWN
    : undefined;
}

/** The report has a line for each student in each game, and is made in one go. An unplayed game has none. */
export function whyNoMoreGames({ pages, sheet }: Class, seats: readonly Seat[]): Refused<ErrorCode> | undefined {
  const lines = (pages.size + 2) * Math.max(studentsIn(seats).length, 1);
  return sheet.startedAt !== undefined && lines > MAX_REPORT_LINES ? OUTGROWN : undefined;
}
