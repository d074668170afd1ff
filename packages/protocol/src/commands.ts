import * as z from 'zod';
import { cellSchema } from './settings.ts';

export const jumpSchema = z.object({ from: cellSchema, to: cellSchema });

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('setCode'), code: z.string() }),
  z.object({ type: z.literal('guess'), code: z.string() }),
  jumpSchema.extend({ type: z.literal('jump') }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('nextRound') }),
]);

export type Command = z.infer<typeof commandSchema>;
