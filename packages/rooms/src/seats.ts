import { accept, type Random, type Result } from '@pegroom/core';
import { MAX_NAME_LENGTH, type Right, refuse } from '@pegroom/protocol';
import * as z from 'zod';

export const CREATOR_ID = 'p0';
export const COMPUTER_ID = 'computer';

/** A seat as it is stored when it is taken. */
export const seatSchema = z.object({
  id: z.string(),
  kind: z.enum(['creator', 'opponent', 'student', 'racer']),
  name: z.string(),
  /** The computer's seat has none. */
  tokenHash: z.string().optional(),
});

type Keys = Readonly<Record<Right, readonly string[]>>;

export interface Seat extends Readonly<z.infer<typeof seatSchema>> {
  readonly joinedAt?: number;
  /** The key that would move the seat to another device. */
  readonly key?: { readonly hash: string; readonly expiresAt: number };
  /** The tokens that held the seat before it moved. */
  readonly formerTokenHashes?: readonly string[];
  /** A teacher's lasting keys, hashed. */
  readonly keys?: Keys;
  /** A removed seat keeps its place in the list, so that its id and its token are never used again. */
  readonly isRemoved?: boolean;
  /** Its player has given it up for good. Nobody else can take it. */
  readonly hasLeft?: boolean;
  /** The seats that its student took while they had lost this one. */
  readonly aliases?: readonly string[];
}

export type Seats = readonly Seat[];

/** People who are all shown the same view. */
export type Audience = Seat['kind'] | 'spectator' | 'projector';

/** Someone who asks for a seat. */
export interface Person {
  readonly tokenHash: string;
  readonly name?: string;
  readonly keyHash?: string;
}

export type Admission = Result<Pick<Seat, 'kind' | 'name'>>;

/** Whether a room may have hundreds of such seats. What each of them is sent must not grow with their number. */
export function isCrowd(audience: Audience): boolean {
  return audience === 'student' || audience === 'racer';
}

/** Whether it has not been removed. It says nothing of who is connected. */
export function isActive(seat: Seat): boolean {
  return !seat.isRemoved;
}

export function isComputer(seat: Seat): boolean {
  return seat.tokenHash === undefined;
}

export function crowdIn(seats: Seats): Seat[] {
  return seats.filter((seat) => isCrowd(seat.kind) && isActive(seat));
}

export function seatOf(seats: Seats, tokenHash: string): Seat | undefined {
  return seats.find((seat) => seat.tokenHash === tokenHash && isActive(seat));
}

/** A person's id is `p` and the seat's place in the list, which never changes. */
const placeOf = (id: string): number => Number(id.slice(1));

export function seatWithId(seats: Seats, id: string): Seat | undefined {
  const seat = seats[placeOf(id)];
  return seat?.id === id ? seat : seats.find((each) => each.id === id);
}

export function changeSeat(seats: Seats, id: string, change: (seat: Seat) => Partial<Seat>): Seats {
  const seat = seats[placeOf(id)];
  if (!seat) return seats;
  // Not `with`, which the oldest phones lack.
  const changed = [...seats];
  changed[placeOf(id)] = { ...seat, ...change(seat) };
  return changed;
}

export function keysOf([creator]: Seats): Keys {
  return creator?.keys ?? { projector: [], teacher: [] };
}

export function isOfferedTo(seat: Seat, keyHash: string, now: number): boolean {
  return seat.key?.hash === keyHash && now < seat.key.expiresAt && isActive(seat);
}

/** Whether someone brings a token or a key of this room. */
export function holdsRight(seats: Seats, { tokenHash, keyHash }: Person, now: number): boolean {
  if (seatOf(seats, tokenHash)) return true;
  if (keyHash === undefined) return false;
  return Object.values(keysOf(seats)).flat().includes(keyHash) || seats.some((seat) => isOfferedTo(seat, keyHash, now));
}

/** These come from the night sky, because they read alike in many languages and tease nobody. */
const NAME_WORDS = `Altair Apollo Astro Atlas Aurora Cosmo Deneb Galileo Halley Io Kepler Luna Lyra
  Mira Nova Orion Polaris Rigel Sirius Stella Terra Titan Triton Vega`.split(/\s+/);

export function generateName(random: Random): string {
  return `${NAME_WORDS[random(NAME_WORDS.length)]} ${10 + random(50)}`;
}

const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();

/** A second Sam is "Sam (2)". */
export function distinctName(wanted: string, others: Seats): string {
  const taken = new Set(others.filter(isActive).map(({ name }) => foldName(name)));
  let name = wanted;
  for (let number = 2; taken.has(foldName(name)); number++) {
    const suffix = ` (${number})`;
    name = [...wanted].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
  }
  return name;
}

export function admitAs(kind: Seat['kind'], name: string | undefined, seats: Seats): Admission {
  return name ? accept({ kind, name: distinctName(name, seats) }) : refuse('bad_request', 'name_needed');
}
