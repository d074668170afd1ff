import {
  type Command,
  type Patch,
  type Presence,
  type RoomError,
  refuse,
  updateSchema,
  type View,
  viewSchema,
} from '@pegroom/protocol';
import { withMessage } from '@pegroom/words';
import { existsIn, immutableJSONPatch, parseJSONPointer } from 'immutable-json-patch';

/** The room as this client last heard of it. Whatever an update leaves alone stays the same object. */
export interface Snapshot {
  /** The room's code, or its watch code if that is how the client came in. */
  readonly code: string;
  readonly seq: number;
  readonly view: View;
  readonly presence: Presence;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  readonly serverAheadMs: number;
}

/** `ended`: closed, or turned away for the reason in `error`. */
export type Status = 'connecting' | 'live' | 'reconnecting' | 'ended';

export interface RoomState {
  readonly status: Status;
  /** Missing until the server has let the client in. */
  readonly room?: Snapshot;
  /** Sent or waiting to be sent, and not yet answered. */
  readonly pending: readonly Command[];
  /** The server's refusal, or with a `cause`, why the server could not be reached. */
  readonly error?: RoomError & { readonly cause?: string };
}

export const CLOSED: RoomError = withMessage(refuse('unavailable', 'connection_closed')).error;
export const UNREADABLE: RoomError = withMessage(refuse('bad_request', 'unreadable_answer')).error;

/** The state's error, unless it only says that the server could not be reached. A page has its own words for that. */
export function refusalIn({ error }: Pick<RoomState, 'error'>): RoomError | undefined {
  return error?.cause === undefined ? error : undefined;
}

/** A client's state and its listeners, whether the room is on a server or in the page itself. */
export class RoomObservable {
  readonly #listeners = new Set<(state: RoomState) => void>();
  #state: RoomState = { status: 'connecting', pending: [] };

  get state(): RoomState {
    return this.#state;
  }

  /** Calls `listener` on every change, until the returned function is called. */
  subscribe(listener: (state: RoomState) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Resolves with the room once `test` holds for it, or at once on entering. Rejects if the client ends first. */
  until(test: (room: Snapshot) => boolean = () => true): Promise<Snapshot> {
    return new Promise((resolve, reject) => {
      const check = ({ status, room, error = CLOSED }: RoomState): void => {
        if (status === 'ended') reject(Object.assign(new Error(error.message), { code: error.code }));
        else if (status === 'live' && room && test(room)) resolve(room);
        else return;
        unsubscribe();
      };
      const unsubscribe = this.subscribe(check);
      check(this.#state);
    });
  }

  protected publish(state: RoomState): void {
    this.#state = state;
    // A listener may change the state again, and those after it must not be given the older one.
    for (const listener of [...this.#listeners]) listener(this.#state);
  }
}

function applyStep(view: View, step: Patch[number]): View {
  const path = parseJSONPointer(step.path);
  // The library would follow the one, and skip the other in silence.
  if (path.includes('__proto__') || (step.op !== 'add' && !existsIn(view, path))) throw new RangeError('No such path.');
  return immutableJSONPatch<View>(view, [step]);
}

function changedEntries<Value>(before: Record<string, Value> = {}, after: Record<string, Value> = {}): object {
  return Object.fromEntries(Object.entries(after).filter(([id, entry]) => entry !== before[id]));
}

/** Returns nothing if the update is malformed or does not fit, which calls for a fresh view. */
export function applyUpdate(snapshot: Snapshot, update: unknown): Snapshot | undefined {
  try {
    const { seq, patch } = updateSchema.parse(update);
    const before = snapshot.view;
    const view = patch.reduce(applyStep, before);
    // One student's move must not cost the teacher a check of 300 boards.
    const students = changedEntries(before.students, view.students);
    // Checked but kept as it is: a newer server may patch fields that this schema would strip.
    viewSchema.parse({ ...view, students, wall: changedEntries(before.wall, view.wall) });
    return { ...snapshot, seq, view };
  } catch {
    return undefined;
  }
}
