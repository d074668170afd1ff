import * as z from 'zod';
import { tokenSchema } from './identity.ts';
import { cellSchema } from './settings.ts';

export const jumpSchema = z.object({ from: cellSchema, to: cellSchema });

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('setCode'), code: z.string() }),
  z.object({ type: z.literal('guess'), code: z.string() }),
  jumpSchema.extend({ type: z.literal('jump') }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('nextRound') }),
  z.object({ type: z.literal('restart') }),
  z.object({ type: z.literal('resign') }),
  z.object({ type: z.literal('claim') }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('list'), listed: z.boolean() }),
  /** Whoever joins with the key takes the seat over. Without a key, it revokes the last one. */
  z.object({ type: z.literal('offerSeat'), key: tokenSchema.optional() }),
]);

export type Command = z.infer<typeof commandSchema>;

/** Whether a command plays on the board, and so depends on the moves before it. The others mean the same regardless. */
export function playsOnBoard({ type }: Command): boolean {
  return type !== 'resign' && type !== 'claim' && type !== 'list' && type !== 'offerSeat';
}
