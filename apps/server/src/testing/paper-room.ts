import { randomInt } from 'node:crypto';
import { commandSchema, settingsRequestSchema } from '@pegroom/protocol';
import { expect } from 'vitest';
import { decideCommand, decideOpening, decideSeating } from '../rooms/decide.ts';
import { applyEntry, replay } from '../rooms/room.ts';

const random = (bound) => randomInt(bound);

/** A room with no socket or store, for tests that need thousands of moves or a state that takes as many to reach. */
export class PaperRoom {
  constructor(settings, guests = 0) {
    const creator = { tokenHash: 'creator', name: 'Ada' };
    const events = decideOpening(creator, settingsRequestSchema.parse(settings), 'WATCH3', random);
    this.room = replay([{ seq: 1, time: 0, events }]);
    for (let guest = 1; guest <= guests; guest++) expect(this.join(`guest ${guest}`).ok).toBe(true);
  }

  join(tokenHash, keyHash?) {
    return this.#apply(decideSeating(this.room, { tokenHash, name: tokenHash, keyHash }, 0, random));
  }

  /** `place` is the seat's place in the room, from 0 for the creator. */
  send(place, command) {
    const { seats } = this.room;
    const situation = { actor: seats[place], seats, gone: [], random };
    return this.#apply(decideCommand(this.room, { id: 'id', command: commandSchema.parse(command) }, situation));
  }

  play(place, ...commands) {
    for (const command of commands) expect(this.send(place, command)).toMatchObject({ ok: true });
  }

  /** Skips the events that would have led to this. */
  pretend(change) {
    this.room = { ...this.room, ...change };
  }

  #apply(decision) {
    if (decision.ok) this.room = applyEntry(this.room, { seq: this.room.seq + 1, time: 0, events: decision.value });
    return decision;
  }
}
