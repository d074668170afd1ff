import { accept, type Random, refuse } from '@pegroom/core';
import { type ClassSettings, MAX_STUDENTS } from '@pegroom/protocol';
import type { RoomEvent } from '../events.ts';
import { applyAtTable, computerCode, decideAtTable, newTable, type Table, viewTable } from '../games/table.ts';
import { bindMode, type Mode, type Play } from '../mode.ts';
import type { Seat } from '../seats.ts';

interface Class {
  readonly hostSetsCode: boolean;
  readonly table: Table;
}

function openRound({ hostSetsCode, table }: Class, random: Random): RoomEvent[] {
  return hostSetsCode ? [] : computerCode(table, random);
}

function studentsIn(seats: readonly Seat[]): Seat[] {
  return seats.filter(({ kind }) => kind === 'student');
}

const classMode: Mode<Class> = {
  open: openRound,

  vacancy: (seats) =>
    studentsIn(seats).length < MAX_STUDENTS
      ? accept('student')
      : refuse('seat_taken', `This class is full at ${MAX_STUDENTS} students. You can watch it as a spectator.`),

  decide(state, command, { actor, random }) {
    if (actor.kind !== 'creator') return refuse('not_allowed', 'Only the teacher plays this board.');
    if (command.type === 'setCode' && state.table.game.kind === 'mastermind' && !state.hostSetsCode) {
      return refuse('not_allowed', 'In this class, the computer sets the code.');
    }
    return decideAtTable(state.table, command, () => openRound(state, random));
  },

  apply: (state, event) => ({ ...state, table: applyAtTable(state.table, event) }),

  roleOf: (_state, kind) => (kind === 'creator' ? 'host' : 'student'),

  view({ hostSetsCode, table }, audience, seats) {
    if (audience !== 'creator') return viewTable(table, false);
    const students = Object.fromEntries(studentsIn(seats).map(({ id, name }) => [id, { name }]));
    return { ...viewTable(table, hostSetsCode), students };
  },
};

export function startClass({ maker, game }: ClassSettings): Play {
  return bindMode(classMode, { hostSetsCode: maker === 'host', table: newTable(game) });
}
