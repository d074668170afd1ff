import { accept, isWholeIn } from '@pegroom/core';
import { type Question, refuse, type View } from '@pegroom/protocol';
import type { Map as PersistentMap } from 'immutable';
import * as z from 'zod';
import type { Decision } from '../../mode.ts';

/** A step's question, as it is put to a class. */
export interface Poll {
  readonly question: Question;
  /** Each student's last choice. */
  readonly answers: PersistentMap<string, number>;
  readonly isOpen: boolean;
  /** It is moved on by any time that the server was down. */
  readonly openedAt: number;
  readonly seconds?: number;
}

export const storedQuestion = z.object({
  type: z.enum(['codesLeft', 'winnable', 'bestGuess']),
  options: z.array(z.string()),
  answer: z.int(),
});

export const ANSWERED = z.object({ type: z.literal('answered'), student: z.string(), option: z.int() });

export const QUESTION_EVENTS = [
  z.object({ type: z.literal('questionOpened'), question: storedQuestion, seconds: z.int().optional() }),
  ANSWERED,
  z.object({ type: z.literal('questionClosed') }),
] as const;

export function decideAnswer(
  poll: Poll | undefined,
  student: string,
  option: number,
): Decision<z.infer<typeof ANSWERED>> {
  if (!poll?.isOpen) return refuse('illegal_move', 'no_question');
  return isWholeIn(option, { min: 0, max: poll.question.options.length - 1 })
    ? accept([{ type: 'answered', student, option }])
    : refuse('illegal_move', 'no_such_option');
}

interface Visibility {
  readonly answer: boolean;
  readonly spread: boolean;
  readonly count: boolean;
}

export function viewQuestion({ question, answers, isOpen }: Poll, shows: Visibility): View['question'] {
  const { type, options, answer } = question;
  const counts = shows.spread ? answers.countBy((option) => option) : undefined;
  return {
    type,
    options,
    open: isOpen,
    ...(shows.answer && { answer }),
    ...(counts && { spread: options.map((_, option) => counts.get(option, 0)) }),
    ...(shows.count && { count: answers.size }),
  };
}
