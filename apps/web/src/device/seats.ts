import * as z from 'zod';

const savedSeatSchema = z.object({
  code: z.string(),
  token: z.string(),
  name: z.string(),
  /** What the room is, for the list of recent rooms. */
  title: z.string(),
});

const savedSchema = z.object({
  seats: z.array(savedSeatSchema).catch([]),
  watching: z.array(z.string()).catch([]),
});

export type SavedSeat = z.infer<typeof savedSeatSchema>;

type Saved = z.infer<typeof savedSchema>;
type Area = 'localStorage' | 'sessionStorage';

const KEY = 'pegroom';
const MOST_SEATS = 50;

/**
 * The seats that this browser holds. The tab's own are taken again silently, as after a reload. The device's are
 * only offered, because the next person at a school computer may be someone else.
 */
export class Seats {
  readonly #browser: Pick<Window, Area>;
  /** Stands in where the browser refuses to store, so that a seat at least lasts until a reload. */
  readonly #unstored = new Map<Area, Saved>();

  constructor(browser: Pick<Window, Area>) {
    this.#browser = browser;
  }

  /** Newest first. */
  get all(): SavedSeat[] {
    const onDevice = this.#read('localStorage').seats;
    const inTabOnly = this.#read('sessionStorage').seats.filter(
      ({ token }) => !onDevice.some((seat) => seat.token === token),
    );
    return [...inTabOnly, ...onDevice];
  }

  /** The name last used in this tab. */
  get lastName(): string | undefined {
    return this.#read('sessionStorage').seats[0]?.name;
  }

  inThisTab(code: string): SavedSeat | undefined {
    return this.#read('sessionStorage').seats.find((seat) => seat.code === code);
  }

  isWatching(code: string): boolean {
    return this.#read('sessionStorage').watching.includes(code);
  }

  keep(seat: SavedSeat, where: 'tab' | 'device'): void {
    const areas: Area[] = where === 'tab' ? ['sessionStorage'] : ['sessionStorage', 'localStorage'];
    for (const area of areas) {
      const saved = this.#read(area);
      const others = saved.seats.filter(({ token }) => token !== seat.token);
      this.#write(area, { ...saved, seats: [seat, ...others].slice(0, MOST_SEATS) });
    }
  }

  watch(code: string): void {
    const saved = this.#read('sessionStorage');
    this.#write('sessionStorage', { ...saved, watching: [code, ...saved.watching].slice(0, MOST_SEATS) });
  }

  /** Forgets this tab's place in a room. Other people's seats on this device stay. */
  leave(code: string): void {
    const token = this.inThisTab(code)?.token;
    for (const area of ['sessionStorage', 'localStorage'] as const) {
      const { seats, watching } = this.#read(area);
      this.#write(area, {
        seats: seats.filter((seat) => seat.token !== token),
        watching: watching.filter((each) => each !== code),
      });
    }
  }

  #read(area: Area): Saved {
    try {
      return this.#unstored.get(area) ?? savedSchema.parse(JSON.parse(this.#browser[area].getItem(KEY) ?? '{}'));
    } catch {
      return { seats: [], watching: [] };
    }
  }

  #write(area: Area, saved: Saved): void {
    try {
      this.#browser[area].setItem(KEY, JSON.stringify(saved));
      this.#unstored.delete(area);
    } catch {
      this.#unstored.set(area, saved);
    }
  }
}
