import * as z from 'zod';
import { gameSchema } from './settings.ts';

const lineSchema = z.object({
  /** The most that the student did. `absent` is for one who joined after the game. */
  part: z.enum(['own board', 'shared board', 'voted', 'watched', 'absent']),
  /** Of the best position on the student's own board if there was one, and otherwise of the class's. */
  result: z.enum(['won', 'lost', 'finished', 'unfinished']).optional(),
  marbles: z.int().optional(),
  moves: z.int(),
  seconds: z.int().optional(),
  votes: z.int(),
  /** In Mastermind: the guesses, played or voted for, that contradicted a clue. */
  contradictions: z.int().optional(),
});

/** A class's report. Each student has a line for each game, in the same order. */
export const reportSchema = z.object({
  games: z.array(z.object({ game: gameSchema, startedAt: z.int().optional() })),
  students: z.array(z.object({ id: z.string(), name: z.string(), lines: z.array(lineSchema) })),
});

export type Report = z.infer<typeof reportSchema>;
export type ReportLine = z.infer<typeof lineSchema>;
