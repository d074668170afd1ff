import { jumpSchema, settingsSchema } from '@pegroom/protocol';
import * as z from 'zod';

// These schemas are the stored format. Every later version must read whatever they accept today.

const sideSchema = z.literal([0, 1]);

const seatSchema = z.object({
  id: z.string(),
  kind: z.enum(['creator', 'opponent', 'student']),
  name: z.string(),
  /** The computer's seat has none. */
  tokenHash: z.string().optional(),
});

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opened'), settings: settingsSchema, watchCode: z.string() }),
  z.object({ type: z.literal('seated'), seat: seatSchema }),
  z.object({ type: z.literal('codeSet'), secret: z.string() }),
  z.object({ type: z.literal('guessed'), guess: z.string() }),
  jumpSchema.extend({ type: z.literal('jumped') }),
  z.object({ type: z.literal('undone') }),
  z.object({ type: z.literal('roundStarted') }),
  z.object({ type: z.literal('gaveUp') }),
  z.object({ type: z.literal('forfeited'), loser: sideSchema, cause: z.enum(['resigned', 'absent']) }),
  z.object({ type: z.literal('timedOut') }),
  z.object({ type: z.literal('clockPaused'), since: z.int(), until: z.int() }),
  z.object({ type: z.literal('rematchOffered'), by: sideSchema }),
  z.object({ type: z.literal('rematchStarted') }),
  z.object({ type: z.literal('listed'), listed: z.boolean() }),
  z.object({ type: z.literal('seatOffered'), seat: z.string(), keyHash: z.string().optional() }),
  z.object({ type: z.literal('seatMoved'), seat: z.string(), tokenHash: z.string() }),
]);

/** One line of a room's log: the events of one decision, which stand or fall together. */
export const entrySchema = z.object({
  seq: z.int(),
  time: z.int(),
  /** The command behind it, which is how a repeat is known after a restart. */
  cause: z
    .object({
      seat: z.string(),
      /** How often the seat had moved, if at all. Each token has ids of its own. */
      moves: z.int().optional(),
      id: z.string(),
    })
    .optional(),
  events: z.array(eventSchema),
});

export type RoomEvent = z.infer<typeof eventSchema>;
export type Entry = z.infer<typeof entrySchema>;
