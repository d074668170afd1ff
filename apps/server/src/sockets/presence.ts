import { CLAIM_AFTER_SECONDS, type Presence } from '@pegroom/protocol';
import type { Audience } from '../rooms/mode.ts';
import type { Room } from '../rooms/room.ts';
import { isComputer, isPresent, type Seat } from '../rooms/seats.ts';

/** Counts a room's sockets, seat by seat. */
export class Attendance {
  readonly #socketsBySeat = new Map<string | undefined, number>();
  readonly #lastSeen = new Map<string | undefined, number>();
  readonly #now: () => number;
  /** No absence counts from before the room was loaded, since the server may have been down. */
  #countedFrom: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#countedFrom = now();
  }

  /** Nor from before the last seat was taken: on a phone, sending the invitation means leaving the page. */
  forgiveAbsence(): void {
    this.#countedFrom = this.#now();
  }

  /** A spectator has no seat. */
  count(seat: Seat | undefined, change: 1 | -1): void {
    this.#socketsBySeat.set(seat?.id, this.#socketsOf(seat) + change);
    this.#lastSeen.set(seat?.id, this.#now());
  }

  presenceFor(audience: Audience, { seats, settings }: Room): Presence {
    const away = seats
      .filter((seat) => seat.kind !== 'student' || audience === 'creator')
      .filter((seat) => isPresent(seat) && !isComputer(seat) && this.#socketsOf(seat) === 0)
      .map(({ id }) => id);
    if (audience === 'student') return { away };
    const gone = settings.mode === 'match' ? away.filter((id) => this.#isGone(id)) : [];
    return { away, spectators: this.#socketsOf(undefined), ...(gone.length > 0 && { gone }) };
  }

  #isGone(id: string): boolean {
    return this.#now() - Math.max(this.#lastSeen.get(id) ?? 0, this.#countedFrom) >= 1000 * CLAIM_AFTER_SECONDS;
  }

  #socketsOf(seat: Seat | undefined): number {
    return this.#socketsBySeat.get(seat?.id) ?? 0;
  }
}
