import * as z from 'zod';
import { cellSchema, lettersSchema } from './settings.ts';

export const jumpSchema = z.object({ from: cellSchema, to: cellSchema });

/** What a class can vote for. */
export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), code: z.string() }),
  jumpSchema.extend({ type: z.literal('jump') }),
]);

export const markSchema = z.discriminatedUnion('kind', [
  jumpSchema.extend({ kind: z.literal('arrow') }),
  z.object({ kind: z.literal('hole'), cell: cellSchema }),
  z.object({ kind: z.literal('row'), row: z.int() }),
]);

/** The solver's findings and not its words, so that each device can give the reason in its own language. */
const hintSchema = z.union([
  z.object({
    guess: lettersSchema,
    couldWin: z.boolean(),
    proven: z.boolean(),
    fitting: z.int().optional(),
    worst: z.int().optional(),
  }),
  z.object({ line: z.array(jumpSchema).length(1), best: z.int(), proven: z.boolean() }),
]);

/** What a teacher points out on the shared board. `step` winds it back to after that many moves. */
export const pointerSchema = z.object({
  step: z.int().nonnegative().optional(),
  marks: z.array(markSchema).default([]),
  hint: hintSchema.optional(),
});

export type Move = z.infer<typeof moveSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Pointer = z.infer<typeof pointerSchema>;
