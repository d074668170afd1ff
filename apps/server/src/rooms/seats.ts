import { createHash } from 'node:crypto';
import { SEAT_KEY_MINUTES } from '@pegroom/protocol';
import type { RoomEvent } from './events.ts';

export type Seat = Extract<RoomEvent, { type: 'seated' }>['seat'] & {
  /** The key that would move the seat to another device. */
  readonly key?: { readonly hash: string; readonly expiresAt: number };
  /** Of the tokens that held the seat before it moved. */
  readonly formerTokenHashes?: readonly string[];
};

/** Someone who asks for a seat. */
export interface Person {
  readonly tokenHash: string;
  readonly name?: string;
  readonly keyHash?: string;
}

/** Tokens and keys are long and random, so a plain hash is enough to make a stolen store useless for taking seats. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token, 'utf16le').digest('base64url');
}

export function seatOf(seats: readonly Seat[], tokenHash: string): Seat | undefined {
  return seats.find((seat) => seat.tokenHash === tokenHash);
}

export function isComputer(seat: Seat): boolean {
  return seat.tokenHash === undefined;
}

function move({ key: _spent, ...seat }: Seat, tokenHash: string): Seat {
  return { ...seat, tokenHash, formerTokenHashes: [...(seat.formerTokenHashes ?? []), seat.tokenHash ?? ''] };
}

export function applyToSeats(seats: readonly Seat[], event: RoomEvent, time: number): readonly Seat[] {
  switch (event.type) {
    case 'seated':
      return [...seats, event.seat];
    case 'seatOffered': {
      const key = event.keyHash ? { hash: event.keyHash, expiresAt: time + 60_000 * SEAT_KEY_MINUTES } : undefined;
      return seats.map((seat) => (seat.id === event.seat ? { ...seat, key } : seat));
    }
    case 'seatMoved':
      return seats.map((seat) => (seat.id === event.seat ? move(seat, event.tokenHash) : seat));
    default:
      return seats;
  }
}
