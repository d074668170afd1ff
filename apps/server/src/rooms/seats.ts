import { createHash } from 'node:crypto';
import type { RoomEvent } from './events.ts';

export type Seat = Extract<RoomEvent, { type: 'seated' }>['seat'] & {
  /** Of the key that would move the seat to another device. */
  readonly keyHash?: string;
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

function move({ keyHash: _spent, ...seat }: Seat, tokenHash: string): Seat {
  return { ...seat, tokenHash, formerTokenHashes: [...(seat.formerTokenHashes ?? []), seat.tokenHash ?? ''] };
}

export function applyToSeats(seats: readonly Seat[], event: RoomEvent): readonly Seat[] {
  switch (event.type) {
    case 'seated':
      return [...seats, event.seat];
    case 'seatOffered':
      return seats.map((seat) => (seat.id === event.seat ? { ...seat, keyHash: event.keyHash } : seat));
    case 'seatMoved':
      return seats.map((seat) => (seat.id === event.seat ? move(seat, event.tokenHash) : seat));
    default:
      return seats;
  }
}
