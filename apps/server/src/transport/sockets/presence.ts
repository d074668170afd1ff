import { EventEmitter } from 'node:events';
import { CLAIM_AFTER_SECONDS, type Presence } from '@pegroom/protocol';
import {
  type Audience,
  allowsClaims,
  CREATOR_ID,
  isActive,
  isComputer,
  isCrowd,
  modeOf,
  type Room,
  type Seat,
  seatWithId,
} from '@pegroom/rooms';

/** Who is connected to one room, on one node or on several. */
export interface Occupancy {
  readonly seats: string[];
  readonly spectators: number;
}

/** Counts a room's sockets, seat by seat, on this node and on the others. Each event says which count has changed. */
export class PresenceTracker extends EventEmitter<{ here: []; elsewhere: [] }> {
  readonly #socketsBySeat = new Map<string | undefined, number>();
  readonly #lastSeen = new Map<string | undefined, number>();
  readonly #now: () => number;
  #seatsElsewhere: ReadonlySet<string> = new Set();
  #spectatorsElsewhere = 0;
  /** No absence counts from before the room was loaded, since the server may have been down. */
  #countedFrom: number;

  constructor(now: () => number) {
    super();
    this.#now = now;
    this.#countedFrom = now();
  }

  get here(): Occupancy {
    const seats = [...this.#socketsBySeat].flatMap(([id, sockets]) => (id !== undefined && sockets > 0 ? [id] : []));
    return { seats, spectators: this.#socketsOf(undefined) };
  }

  /** Starts every absence afresh, as when a seat is taken: on a phone, sending the invitation means leaving the page. */
  resetAbsences(): void {
    this.#countedFrom = this.#now();
  }

  /** A spectator has no seat. */
  count(seat: Seat | undefined, change: 1 | -1): void {
    this.#socketsBySeat.set(seat?.id, this.#socketsOf(seat) + change);
    this.#lastSeen.set(seat?.id, this.#now());
    this.emit('here');
  }

  countElsewhere({ seats, spectators }: Occupancy): void {
    for (const id of this.#seatsElsewhere) this.#lastSeen.set(id, this.#now());
    this.#seatsElsewhere = new Set(seats);
    this.#spectatorsElsewhere = spectators;
    this.emit('elsewhere');
  }

  presenceFor(audience: Audience, room: Room): Presence {
    const inView = modeOf(room).seatsInView?.(room.state, audience);
    const seats = inView
      ? [...new Set([CREATOR_ID, ...inView])].flatMap((id) => seatWithId(room.seats, id) ?? [])
      : room.seats.filter((seat) => !isCrowd(seat.kind) || audience === 'creator');
    const away = seats
      .filter((seat) => isActive(seat) && !isComputer(seat) && this.isAway(seat.id))
      .map(({ id }) => id);
    if (isCrowd(audience)) return { away };
    const counted = allowsClaims(room) ? away : [];
    const gone = counted.filter((id) => this.isGone(id));
    const goneAt = counted.flatMap((id) =>
      gone.includes(id) || audience === 'spectator' ? [] : [[id, this.#goneAt(id)]],
    );
    const spectators = this.#socketsOf(undefined) + this.#spectatorsElsewhere;
    return {
      away,
      spectators,
      ...(gone.length > 0 && { gone }),
      ...(goneAt.length > 0 && { goneAt: Object.fromEntries(goneAt) }),
    };
  }

  readonly isAway = (id: string): boolean => !this.#socketsBySeat.get(id) && !this.#seatsElsewhere.has(id);

  /** Whether the seat has been away for long enough that its opponent may claim the win. */
  readonly isGone = (id: string): boolean => this.hasBeenAway(id, CLAIM_AFTER_SECONDS);

  hasBeenAway(id: string, seconds: number): boolean {
    return this.isAway(id) && this.#goneAt(id, seconds) <= this.#now();
  }

  #goneAt(id: string, seconds = CLAIM_AFTER_SECONDS): number {
    return Math.max(this.#lastSeen.get(id) ?? 0, this.#countedFrom) + 1000 * seconds;
  }

  #socketsOf(seat: Seat | undefined): number {
    return this.#socketsBySeat.get(seat?.id) ?? 0;
  }
}
