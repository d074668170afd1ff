export interface Tables {
  /** `creator` is the hash of the creator's token. Being unique, it makes a repeated create one room. */
  rooms: { code: string; creator: string };
  /** Room codes and watch codes in one table, so that no code can be both. */
  codes: { code: string; room: string };
  /** `body` is the entry as JSON. */
  entries: { room: string; seq: number; body: string };
  /** When a room's move clock was last known to be running. */
  heartbeats: { room: string; time: number };
}
