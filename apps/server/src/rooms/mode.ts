import type { Random, Result } from '@pegroom/core';
import type { Command, ErrorCode, Role, View } from '@pegroom/protocol';
import type { RoomEvent } from './events.ts';
import type { Seat } from './seats.ts';

/** People who are all shown the same view. */
export type Audience = Seat['kind'] | 'spectator';

export type Decision = Result<readonly RoomEvent[], ErrorCode>;

export type ModeView = Omit<View, 'you' | 'settings' | 'watchCode' | 'players' | 'listed' | 'games'>;

/** What a decision may depend on besides the mode's own state. */
export interface Situation {
  readonly actor: Seat;
  readonly seats: readonly Seat[];
  /** Ids of the seats that have been away long enough for a claim. */
  readonly gone: readonly string[];
  readonly random: Random;
}

/** The rules of one kind of room, as pure functions. They know no socket, database or clock. */
export interface Mode<State> {
  /** What happens as the room opens, once its creator is seated. */
  open(state: State, random: Random): readonly RoomEvent[];
  /** The kind of seat that a newcomer would take. */
  vacancy(seats: readonly Seat[]): Result<Seat['kind'], ErrorCode>;
  decide(state: State, command: Command, situation: Situation): Decision;
  /** `time` is that of the event's entry. */
  apply(state: State, event: RoomEvent, time: number): State;
  roleOf(state: State, kind: Seat['kind']): Role;
  /** An allow-list, built field by field. State is never serialized. */
  view(state: State, audience: Audience, seats: readonly Seat[]): ModeView;
}

/** A mode bound to its state, so that a room can hold any mode without knowing the type of its state. */
export interface Play {
  open(random: Random): readonly RoomEvent[];
  vacancy(seats: readonly Seat[]): Result<Seat['kind'], ErrorCode>;
  decide(command: Command, situation: Situation): Decision;
  apply(event: RoomEvent, time: number): Play;
  roleOf(kind: Seat['kind']): Role;
  view(audience: Audience, seats: readonly Seat[]): ModeView;
}

export function bindMode<State>(mode: Mode<State>, state: State): Play {
  return {
    open: (random) => mode.open(state, random),
    vacancy: (seats) => mode.vacancy(seats),
    decide: (command, situation) => mode.decide(state, command, situation),
    apply: (event, time) => bindMode(mode, mode.apply(state, event, time)),
    roleOf: (kind) => mode.roleOf(state, kind),
    view: (audience, seats) => mode.view(state, audience, seats),
  };
}
