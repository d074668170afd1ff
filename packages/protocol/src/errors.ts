import { accept, type Refusal, type Result, refuse } from '@pegroom/core';
import * as z from 'zod';

const errorCodeSchema = z.enum([
  'bad_request',
  'no_such_room',
  'seat_taken',
  'not_allowed',
  'illegal_move',
  'stale',
  'rate_limited',
  'unavailable',
]);

export const refusedSchema = z.object({
  ok: z.literal(false),
  error: z.object({ code: errorCodeSchema, message: z.string() }),
});

export type ErrorCode = z.infer<typeof errorCodeSchema>;
export type RoomError = Refusal<ErrorCode>;

/** Checks what arrived. The refusal names the first field that is wrong. */
export function parseMessage<Value>(schema: z.ZodType<Value>, message: unknown): Result<Value, 'bad_request'> {
  const parsed = schema.safeParse(message);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  // The project's own checks already speak in whole sentences.
  const field = issue?.code === 'custom' ? '' : `${issue?.path.join('.') || 'payload'}: `;
  return refuse('bad_request', `${field}${issue?.message}`);
}
