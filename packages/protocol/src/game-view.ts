import * as z from 'zod';
import { jumpSchema } from './moves.ts';
import { lettersSchema } from './settings.ts';

const mastermindViewSchema = z.object({
  kind: z.literal('mastermind'),
  status: z.enum(['setting', 'playing', 'won', 'lost']),
  /** A `guess` is empty where the viewer may know only its feedback. */
  rows: z.array(z.object({ guess: lettersSchema, black: z.int(), white: z.int() })),
  secret: lettersSchema.optional(),
});

const solitaireViewSchema = z.object({
  kind: z.literal('solitaire'),
  status: z.enum(['playing', 'over']),
  score: z.int(),
  jumps: z.array(jumpSchema),
});

export const gameViewSchema = z.discriminatedUnion('kind', [mastermindViewSchema, solitaireViewSchema]);

export type MastermindView = z.infer<typeof mastermindViewSchema>;
export type SolitaireView = z.infer<typeof solitaireViewSchema>;
export type GameView = z.infer<typeof gameViewSchema>;

export function roundHasEnded({ game }: { readonly game: GameView }): boolean {
  return game.status !== 'setting' && game.status !== 'playing';
}
