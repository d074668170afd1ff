import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, type Settings } from '@pegroom/protocol';
import { decideOpening } from './decide.ts';
import { Runner, type Services } from './runner.ts';
import type { Person } from './seats.ts';

/** A room in memory: its runner, and whatever the server keeps around it. */
export interface LoadedRoom {
  readonly runner: Runner;
  isBusy(): boolean;
  close(): Promise<void>;
}

/** Creates rooms, loads them on demand, and lets idle ones leave memory. */
export class Lobby<Loaded extends LoadedRoom> {
  readonly #services: Services;
  readonly #surround: (runner: Runner) => Loaded;
  readonly #open = new Map<string, Loaded>();
  readonly #loading = new Map<string, Promise<Loaded>>();
  readonly #idleAtLastSweep = new Set<string>();

  constructor(services: Services, surround: (runner: Runner) => Loaded) {
    this.#services = services;
    this.#surround = surround;
  }

  get rooms(): Loaded[] {
    return [...this.#open.values()];
  }

  /** One token creates one room, however often it asks. */
  async create(creator: Required<Omit<Person, 'keyHash'>>, settings: Settings): Promise<Loaded> {
    const { store, now, random } = this.#services;
    const existing = await store.findByCreator(creator.tokenHash);
    if (existing) return this.#load(existing);
    const [code, watchCode] = [this.#newCode(), this.#newCode()];
    const opening = { seq: 1, time: now(), events: decideOpening(creator, settings, watchCode, random) };
    const written = await store.create({ code, watchCode, creator: creator.tokenHash }, opening);
    return written === 'conflict' ? this.create(creator, settings) : this.#load(code);
  }

  /** Takes a room's own code or its watch code. */
  async find(code: string): Promise<Loaded | undefined> {
    const roomCode = this.#open.has(code) ? code : await this.#services.store.findByCode(code);
    return roomCode === undefined ? undefined : this.#load(roomCode);
  }

  /** Erases a room, and tells whoever is in it. */
  async delete(code: string): Promise<void> {
    await this.#services.store.delete(code);
    const room = this.#open.get(code) ?? (await this.#loading.get(code)?.catch(() => undefined));
    room?.runner.markGone();
  }

  /** Drops the rooms that were idle at the last sweep too. */
  sweep(): void {
    for (const [code, room] of this.#open) {
      const wasIdle = this.#idleAtLastSweep.delete(code);
      if (room.isBusy()) continue;
      if (wasIdle) {
        this.#drop(code, room);
      } else {
        this.#idleAtLastSweep.add(code);
      }
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
    await Promise.all(this.rooms.map((room) => room.close()));
  }

  async #load(code: string): Promise<Loaded> {
    this.#idleAtLastSweep.delete(code);
    const known = this.#open.get(code) ?? this.#loading.get(code);
    if (known) return known;
    const loading = this.#read(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  async #read(code: string): Promise<Loaded> {
    const runner = new Runner(code, await this.#services.store.read(code, 0), this.#services);
    const room = this.#surround(runner);
    this.#open.set(code, room);
    runner.once('gone', () => this.#drop(code, room));
    return room;
  }

  #drop(code: string, room: Loaded): void {
    this.#open.delete(code);
    this.#idleAtLastSweep.delete(code);
    void room.close();
  }

  #newCode(): string {
    const pick = (): string => ROOM_CODE_ALPHABET.charAt(this.#services.random(ROOM_CODE_ALPHABET.length));
    return Array.from({ length: ROOM_CODE_LENGTH }, pick).join('');
  }
}
