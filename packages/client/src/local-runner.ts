import { accept, type Random, type Result } from '@pegroom/core';
import { parseMessage, refuse, type SettingsRequest, settingsRequestSchema } from '@pegroom/protocol';
import {
  applyEntry,
  decideOpening,
  decideSeating,
  type Entry,
  openRoom,
  type Room,
  type RoomEvent,
  readEntry,
  whyNotOpen,
  writeEntry,
} from '@pegroom/rooms';

/** A room's entries, in the form in which a server stores them. Another tab may append to it. */
export interface LocalLog {
  read(): readonly string[];
  write(lines: readonly string[]): void;
}

/** The log of a new room, in which everyone in `names` has a seat. */
export function openLocalRoom(
  code: string,
  [name = '', ...others]: readonly string[],
  request: SettingsRequest,
  { now, random }: { readonly now: () => number; readonly random: Random },
): Result<string[]> {
  const settings = parseMessage(settingsRequestSchema, request);
  if (!settings.ok) return settings;
  const refused = whyNotOpen(settings.value);
  if (refused) return refused;
  const first = {
    seq: 1,
    time: now(),
    events: decideOpening({ name, tokenHash: 'local 0' }, settings.value, code, random),
  };
  const entries: Entry[] = [first];
  let room = openRoom(first);
  for (const other of others) {
    const seating = decideSeating(room, { name: other, tokenHash: `local ${entries.length}` }, now(), random);
    if (!seating.ok) return seating;
    const entry = { seq: room.seq + 1, time: now(), events: seating.value };
    room = applyEntry(room, entry);
    entries.push(entry);
  }
  return accept(entries.map(writeEntry));
}

/** Keeps a room in step with a log on the device, as the server's runner does with its store. */
export class LocalRunner {
  readonly #log: LocalLog;
  readonly #entries: Entry[] = [];
  #lines: readonly string[] = [];
  #room: Room | undefined;

  constructor(log: LocalLog) {
    this.#log = log;
  }

  get room(): Room | undefined {
    return this.#room;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** Applies whatever another tab has appended. */
  catchUp(): Result<Room> {
    this.#lines = this.#log.read();
    try {
      for (const line of this.#lines.slice(this.#entries.length))
        this.#apply(readEntry(this.#entries.length + 1, line));
    } catch {
      return refuse('unavailable', 'room_damaged');
    }
    return this.#room && this.#lines.length > 0 ? accept(this.#room) : refuse('no_such_room', 'no_such_room');
  }

  /** It must directly follow `catchUp`, or it could overwrite another tab's entry. */
  append(events: readonly RoomEvent[], time: number): void {
    const entry = { seq: this.#entries.length + 1, time, events };
    this.#log.write([...this.#lines, writeEntry(entry)]);
    this.#apply(entry);
  }

  #apply(entry: Entry): void {
    this.#room = this.#room ? applyEntry(this.#room, entry) : openRoom(entry);
    this.#entries.push(entry);
  }
}
