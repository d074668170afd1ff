import { settingsSchema } from '@pegroom/protocol';
import * as z from 'zod';
import { modeUi } from '../modes/index.ts';
import type { SavedSeats } from '../modes/mode.ts';
import { type Area, DeviceStorage, type StoredItem } from '../parts/storage.ts';

const savedSeatSchema = z.object({
  code: z.string(),
  token: z.string(),
  name: z.string(),
  /** Lets the device recognise the watch link of a room in which it plays. */
  watchCode: z.string().optional(),
  /** What the room is, for the list of recent rooms. A seat saved by an older version has only a title. */
  settings: settingsSchema.optional().catch(undefined),
  title: z.string().optional(),
  /** The keys in the links that a teacher has made in this tab. */
  keys: z.object({ projector: z.string(), teacher: z.string() }).partial().optional().catch(undefined),
});

const savedSchema = z
  .object({
    seats: z.array(savedSeatSchema).catch([]),
    watching: z.array(z.string()).catch([]),
  })
  .catch({ seats: [], watching: [] });

export type SavedSeat = z.infer<typeof savedSeatSchema>;

type Saved = z.infer<typeof savedSchema>;

const IN_TAB: StoredItem<Saved> = { area: 'sessionStorage', key: 'pegroom', schema: savedSchema };
const ON_DEVICE: StoredItem<Saved> = { ...IN_TAB, area: 'localStorage' };
const MOST_SEATS = 50;
/** The newest of these outlast other seats, so that a month of solitaire does not push out a slow match. */
const MOST_SEATS_WITH_TURNS = 20;

/** Slow matches come first, and otherwise the seats stay in order. */
function withTurns(seats: readonly SavedSeat[]): SavedSeat[] {
  const isSlow = ({ settings }: SavedSeat): number => Number(settings && 'slow' in settings && settings.slow) || 0;
  return seats
    .filter(({ settings }) => settings && modeUi(settings).hasTurns?.(settings))
    .sort((first, second) => isSlow(second) - isSlow(first))
    .slice(0, MOST_SEATS_WITH_TURNS);
}

function withinLimit(seats: readonly SavedSeat[]): SavedSeat[] {
  const lasting = withTurns(seats);
  const others = seats.filter((seat) => !lasting.includes(seat)).slice(0, MOST_SEATS - lasting.length);
  return seats.filter((seat) => lasting.includes(seat) || others.includes(seat));
}

/**
 * The seats that this browser holds. The tab's own are taken again silently, as after a reload. The device's are
 * only offered, because the next person at a school computer may be someone else.
 */
export class Seats {
  readonly #storage: DeviceStorage;

  constructor(storage: DeviceStorage) {
    this.#storage = storage;
  }

  /** Newest first. */
  get all(): SavedSeat[] {
    const onDevice = this.#storage.read(ON_DEVICE).seats;
    const inTabOnly = this.#storage
      .read(IN_TAB)
      .seats.filter(({ token }) => !onDevice.some((seat) => seat.token === token));
    return [...inTabOnly, ...onDevice];
  }

  /** Those in which another person may be waiting for a move. */
  get withTurns(): SavedSeat[] {
    return withTurns(this.all);
  }

  /** The name last used in this tab. */
  get lastName(): string | undefined {
    return this.#storage.read(IN_TAB).seats[0]?.name;
  }

  inThisTab(code: string): SavedSeat | undefined {
    return this.#storage.read(IN_TAB).seats.find((seat) => seat.code === code);
  }

  /** What a mode may ask and keep about this device's seats in a room. */
  inRoom(code: string): SavedSeats {
    return {
      holdsSeatIn: (watchCode) => this.all.some((seat) => seat.watchCode === watchCode),
      endsWithTab: () => {
        const seat = this.inThisTab(code);
        return seat !== undefined && !this.#storage.read(ON_DEVICE).seats.some(({ token }) => token === seat.token);
      },
      remember: (isKept) => {
        const seat = this.inThisTab(code);
        if (!seat) return;
        this.forget(seat.token);
        // A key in a link is for this tab alone.
        if (isKept) this.keep({ ...seat, keys: undefined }, 'device');
        this.keep(seat, 'tab');
      },
      key: (right) => this.inThisTab(code)?.keys?.[right],
      keepKey: (right, key) => {
        const seat = this.inThisTab(code);
        if (seat) this.keep({ ...seat, keys: { ...seat.keys, [right]: key } }, 'tab');
      },
    };
  }

  isWatching(code: string): boolean {
    return this.#storage.read(IN_TAB).watching.includes(code);
  }

  keep(seat: SavedSeat, where: 'tab' | 'device'): void {
    for (const area of where === 'tab' ? [IN_TAB] : [IN_TAB, ON_DEVICE]) {
      const saved = this.#storage.read(area);
      const others = saved.seats.filter(({ token }) => token !== seat.token);
      this.#storage.write(area, { ...saved, seats: withinLimit([seat, ...others]) });
    }
  }

  /** Brings a seat up to date. A teacher may rename a student, and the old name must not be offered again. */
  update(token: string, facts: Pick<SavedSeat, 'name' | 'watchCode'>): void {
    for (const area of [IN_TAB, ON_DEVICE]) {
      const saved = this.#storage.read(area);
      this.#storage.write(area, {
        ...saved,
        seats: saved.seats.map((seat) => (seat.token === token ? { ...seat, ...facts } : seat)),
      });
    }
  }

  watch(code: string): void {
    const saved = this.#storage.read(IN_TAB);
    this.#storage.write(IN_TAB, { ...saved, watching: [code, ...saved.watching].slice(0, MOST_SEATS) });
  }

  /** Forgets this tab's place in a room. Other people's seats on this device stay. */
  leave(code: string): void {
    this.forget(this.inThisTab(code)?.token);
    const saved = this.#storage.read(IN_TAB);
    this.#storage.write(IN_TAB, { ...saved, watching: saved.watching.filter((each) => each !== code) });
  }

  forget(token: string | undefined): void {
    for (const area of [IN_TAB, ON_DEVICE]) {
      const saved = this.#storage.read(area);
      this.#storage.write(area, { ...saved, seats: saved.seats.filter((seat) => seat.token !== token) });
    }
  }
}

export interface Device {
  readonly storage: DeviceStorage;
  readonly seats: Seats;
}

export function openDevice(browser: Pick<Window, Area>): Device {
  const storage = new DeviceStorage(browser);
  return { storage, seats: new Seats(storage) };
}
