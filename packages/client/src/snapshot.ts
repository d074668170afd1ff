import { type Presence, updateSchema, type View, viewSchema } from '@pegroom/protocol';
import jsonPatch from 'fast-json-patch';

/** The room as this client last heard of it. */
export interface Snapshot {
  /** The room's code, or its watch code if that is how the client came in. */
  readonly code: string;
  readonly seq: number;
  readonly view: View;
  readonly presence: Presence;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  readonly serverAheadMs: number;
}

/** Returns nothing if the update is malformed or does not fit, which calls for a fresh view. */
export function applyUpdate(snapshot: Snapshot, update: unknown): Snapshot | undefined {
  try {
    const { seq, patch } = updateSchema.parse(update);
    const view = jsonPatch.applyPatch(snapshot.view, patch, true, false).newDocument;
    // Checked but kept as it is: a newer server may patch fields that this schema would strip.
    viewSchema.parse(view);
    return { ...snapshot, seq, view };
  } catch {
    return undefined;
  }
}
