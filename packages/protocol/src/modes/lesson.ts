import * as z from 'zod';
import { gameSchema } from '../any-game.ts';

// What a class gains when it follows a prepared lesson. `../lesson-file.ts` checks one that somebody sends or opens.

/**
 * A question about a step's challenge. The options are numbers for `codesLeft`, `yes` and `no` for `winnable`, and codes
 * for `bestGuess`. `answer` is the right one's place from 0, which the solver works out as the lesson is written.
 */
export const questionSchema = z.object({
  type: z.enum(['codesLeft', 'winnable', 'bestGuess']),
  options: z.array(z.string()),
  answer: z.int(),
});

export const stepSchema = z.object({
  title: z.string().optional(),
  /** For the teacher alone. */
  note: z.string().optional(),
  game: gameSchema,
  way: z.enum(['play', 'vote', 'boards']),
  secret: z.string().optional(),
  /** The time limit of a vote, a question or own boards. */
  seconds: z.int().optional(),
  /** With this, the class votes on an answer and not on a move. */
  question: questionSchema.optional(),
  hints: z.boolean().optional(),
  /** How long the teacher should allow for it. */
  minutes: z.number().optional(),
});

export const planSchema = z.object({
  pegroom: z.literal('lesson'),
  version: z.literal(1),
  title: z.string(),
  aim: z.string().optional(),
  ages: z.tuple([z.int(), z.int()]).optional(),
  steps: z.array(stepSchema),
});

/** How far a student has got with a step of their homework. */
const stepMarkSchema = z.enum(['unseen', 'open', 'solved', 'missed']);

export const homeworkSchema = z.object({ until: z.int().optional() });

export const lessonView = {
  /** The lesson's `title`, and where the class or this student is in it. A game that is not the step's has no title. */
  step: z
    .object({
      index: z.int(),
      count: z.int(),
      lesson: z.string(),
      title: z.string().optional(),
      /** For the host. */
      note: z.string().optional(),
    })
    .optional(),
  /** For the host: the whole lesson. */
  plan: planSchema.optional(),
  /** `answer` and `spread` come out as it closes. The host has them all along. */
  question: questionSchema
    .extend({
      answer: z.int().optional(),
      open: z.boolean(),
      /** How many have chosen each option. */
      spread: z.array(z.int()).optional(),
      /** For the host and the projector: how many have answered. */
      count: z.int().optional(),
    })
    .optional(),
  /** For the host of homework: each student's marks, step by step. */
  progress: z.record(z.string(), z.array(stepMarkSchema)).optional(),
} as const;

export const lessonYou = {
  /** The place of the option that this student chose. */
  answer: z.int().optional(),
  /** In homework, one for each step. */
  marks: z.array(stepMarkSchema).optional(),
} as const;

export type Question = z.infer<typeof questionSchema>;
export type Step = z.infer<typeof stepSchema>;
/** A prepared lesson. `Lesson` is where a class stands. */
export type Plan = z.infer<typeof planSchema>;
export type StepMark = z.infer<typeof stepMarkSchema>;
