import { accept, type GameRecord, type Move, type Random, type Refused } from '@pegroom/core';
import {
  type Command,
  type CommandAck,
  commandSchema,
  parseMessage,
  type RefusedAck,
  refuse,
  type View,
} from '@pegroom/protocol';
import {
  type ComputerTurn,
  computerTurnIn,
  deadlineOf,
  decideCommand,
  decideTimeOut,
  isComputer,
  ownViewFor,
  personalize,
  type Room,
  type RoomDecision,
  type Seat,
  viewFor,
} from '@pegroom/rooms';
import { withMessage } from '@pegroom/words';
import { type LocalLog, LocalRunner } from './local-runner.ts';
import type { RoomLink } from './room-client.ts';
import { RoomObservable } from './room-state.ts';

export { openLocalRoom } from './local-runner.ts';

export interface LocalServices {
  readonly now: () => number;
  readonly random: Random;
  /** The computer's move. It should take long enough for a person to follow. */
  think(turn: ComputerTurn, signal: AbortSignal): Promise<Move>;
}

const peopleIn = ({ seats }: Room): Seat[] => seats.filter((seat) => !isComputer(seat));

/** Who holds the device. Of two people, that is the maker until the secret is set, and then the other. */
function holderOf(room: Room): Seat | undefined {
  const people = peopleIn(room);
  const { game, players } = viewFor(room, 'spectator');
  const wanted = players.find(({ role }) => (role === 'maker') === (game.status === 'setting'));
  return people.find(({ id }) => id === wanted?.id) ?? people[0];
}

/** Where two share the device, nobody is "you", so that every sentence names its player. */
function viewOf(room: Room): View {
  const seat = holderOf(room);
  const view = viewFor(room, seat?.kind ?? 'spectator');
  return peopleIn(room).length > 1 ? view : personalize(view, ownViewFor(room, seat));
}

/** The client of a room in the page itself. With no server, it also keeps the clock and plays the computer. */
export class LocalClient extends RoomObservable implements RoomLink {
  readonly token: string;
  readonly #runner: LocalRunner;
  readonly #services: LocalServices;
  #computer = new AbortController();
  #clock: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, log: LocalLog, services: LocalServices) {
    super();
    this.token = code;
    this.#runner = new LocalRunner(log);
    this.#services = services;
    // No clock ran while the page was closed.
    this.#act((room) => {
      const since = this.#runner.entries[room.seq - 1]?.time ?? 0;
      return accept(deadlineOf(room) === undefined ? [] : [{ type: 'clockPaused', since, until: services.now() }]);
    });
  }

  /** The finished games, oldest first. */
  get games(): GameRecord[] {
    return this.#runner.room?.games.toArray() ?? [];
  }

  /** The moves that stand on the board, with which another room can be brought to the same position. */
  get moves(): Move[] {
    let moves: Move[] = [];
    for (const event of this.#runner.entries.flatMap(({ events }) => events)) {
      if (event.type === 'moved') moves.push(event.move);
      else if (event.type === 'undone') moves.pop();
      else if (event.type === 'roundStarted') moves = [];
    }
    return moves;
  }

  async send(command: Command): Promise<CommandAck> {
    const checked = parseMessage(commandSchema, command);
    if (!checked.ok) return withMessage(checked);
    const { room } = this.#runner;
    // Two people at one device need not ask each other.
    const other = command.type === 'rematch' && room && peopleIn(room).find((seat) => seat !== holderOf(room));
    if (other) this.#command(() => other, checked.value, undefined);
    return this.#command(holderOf, checked.value, this.state.room?.seq);
  }

  // Nobody watches here and there is no class, so these are refused as a server would refuse a player.

  async react(): Promise<RefusedAck> {
    return withMessage(refuse('not_allowed', 'spectator_only'));
  }

  async export(): Promise<RefusedAck> {
    return withMessage(refuse('not_allowed', 'not_class_host'));
  }

  delete(): Promise<RefusedAck> {
    return this.export();
  }

  /** Reads what another tab has played. */
  wake(): void {
    this.#act(() => accept([]));
  }

  close(): void {
    this.#stopClockAndComputer();
    this.publish({ ...this.state, status: 'ended' });
  }

  #command(seatIn: (room: Room) => Seat | undefined, command: Command, at: number | undefined): CommandAck {
    const { now, random } = this.#services;
    const context = { random, now: now(), hash: String, isAway: () => false, isGone: () => false };
    return this.#act((room) => {
      const actor = seatIn(room);
      return actor
        ? decideCommand(room, { id: '', at, command }, { ...context, actor })
        : refuse('not_allowed', 'spectating');
    });
  }

  #act(decide: (room: Room) => RoomDecision): CommandAck {
    if (this.state.status === 'ended') return withMessage(refuse('unavailable', 'connection_closed'));
    const room = this.#runner.catchUp();
    if (!room.ok) return this.#end(room);
    const decision = decide(room.value);
    if (decision.ok && decision.value.length > 0) this.#runner.append(decision.value, this.#services.now());
    this.#publishIfChanged();
    return decision.ok ? { ok: true, seq: this.#runner.entries.length } : withMessage(decision);
  }

  #publishIfChanged(): void {
    const { room } = this.#runner;
    if (!room || room.seq === this.state.room?.seq) return;
    this.#stopClockAndComputer();
    this.#startClock(room);
    this.#startComputer(room);
    const { watchCode: code, seq } = room;
    const snapshot = { code, seq, view: viewOf(room), presence: { away: [] }, serverAheadMs: 0 };
    this.publish({ status: 'live', pending: [], room: snapshot });
  }

  #startClock(room: Room): void {
    const { now, random } = this.#services;
    const deadline = deadlineOf(room);
    if (deadline === undefined) return;
    const timeOut = (later: Room): RoomDecision => decideTimeOut(later, deadline + 1, random);
    this.#clock = setTimeout(() => this.#act(timeOut), deadline - now());
  }

  #startComputer(room: Room): void {
    const turn = computerTurnIn(room);
    if (!turn) return;
    const { signal } = this.#computer;
    const play = (move: Move): unknown => signal.aborted || this.#command(() => turn.seat, move, room.seq);
    const fail = (): unknown => signal.aborted || this.#end(refuse('unavailable', 'computer_failed'));
    this.#services.think(turn, signal).then(play, fail);
  }

  #stopClockAndComputer(): void {
    clearTimeout(this.#clock);
    this.#computer.abort();
    this.#computer = new AbortController();
  }

  #end(cause: Refused): CommandAck {
    const refused = withMessage(cause);
    this.#stopClockAndComputer();
    this.publish({ status: 'ended', pending: [], error: refused.error });
    return refused;
  }
}
