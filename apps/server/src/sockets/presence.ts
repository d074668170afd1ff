import type { Presence } from '@pegroom/protocol';
import type { Seat } from '../rooms/events.ts';
import type { Audience } from '../rooms/mode.ts';
import { isComputer } from '../rooms/room.ts';

/** Counts a room's sockets, seat by seat. */
export class Attendance {
  readonly #socketsBySeat = new Map<string | undefined, number>();

  /** A spectator has no seat. */
  count(seat: Seat | undefined, change: 1 | -1): void {
    this.#socketsBySeat.set(seat?.id, this.#socketsOf(seat) + change);
  }

  presenceFor(audience: Audience, seats: readonly Seat[]): Presence {
    const away = seats
      .filter((seat) => seat.kind !== 'student' || audience === 'creator')
      .filter((seat) => !isComputer(seat) && this.#socketsOf(seat) === 0)
      .map(({ id }) => id);
    return audience === 'student' ? { away } : { away, spectators: this.#socketsOf(undefined) };
  }

  #socketsOf(seat: Seat | undefined): number {
    return this.#socketsBySeat.get(seat?.id) ?? 0;
  }
}
