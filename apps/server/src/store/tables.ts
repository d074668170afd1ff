export interface Tables {
  rooms: {
    code: string;
    /** The hash of the creator's token. Being unique, it makes a repeated create one room. */
    creator: string;
    /** The time of its last entry, or a little earlier. See `activity.ts`. */
    active_at: number;
    /** 1 for a class, and once somebody has moved. libsql cannot bind a boolean. */
    worth_keeping: number;
  };
  /** Room codes and watch codes in one table, so that no code can be both. */
  codes: { code: string; room: string };
  /** `body` is the entry as JSON. */
  entries: { room: string; seq: number; body: string };
  /** When a room's move clock was last known to be running. */
  heartbeats: { room: string; time: number };
  /** When each node on a shared database last said that it was alive. */
  nodes: { id: string; time: number };
}
