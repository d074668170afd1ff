import * as z from 'zod';
import { gameRequestSchema, gameSchema, gameViewSchema, hintSchema, markSchema, moveSchema } from '../any-game.ts';
import { nameSchema, tokenSchema } from '../identity.ts';
import { MAX_MARKS, MAX_TEAMS, VOTE_SECONDS } from '../limits.ts';
import { BOARD_COMMANDS, bareCommand, type CommandIn, hintsSchema, removeSchema } from './board.ts';
import { homeworkSchema, lessonView, lessonYou, planSchema, questionSchema } from './lesson.ts';

const settings = z.object({
  mode: z.literal('class'),
  game: gameSchema,
  maker: z.enum(['computer', 'host']).default('computer'),
  hints: hintsSchema.default(false),
  /** It is never in a view's settings, since it holds secrets. */
  lesson: planSchema.optional(),
  homework: homeworkSchema.optional(),
});

const classOptionsSchema = z.object({
  /** Nobody new can take a seat. */
  locked: z.boolean(),
  /** Newcomers are given a name, and whatever they typed is dropped. */
  generatedNames: z.boolean(),
  /** The projector is sent no names. */
  hideNames: z.boolean(),
  leaderboard: z.boolean(),
});

/** What a key lets its holder do: show the projector's view, or take the teacher's seat. */
const rightSchema = z.enum(['projector', 'teacher']);

/** What a teacher points out on the shared board. `step` winds it back to after that many moves. */
const pointerSchema = z.object({
  step: z.int().nonnegative().optional(),
  marks: z.array(markSchema).default([]),
  hint: hintSchema.optional(),
});

const student = z.string().max(64);

/** Each becomes an event of one entry. */
const MOST_MOVES_SHOWN = 1000;

/** A class's next game. */
const classGameRequestSchema = settings.pick({ maker: true, hints: true }).extend({ game: gameRequestSchema }).strict();

const COMMANDS = {
  board: [
    z.object({ type: z.literal('openVote'), seconds: z.int().min(VOTE_SECONDS.min).max(VOTE_SECONDS.max).optional() }),
    z.object({ type: z.literal('vote'), move: moveSchema }),
    bareCommand('closeVote'),
    bareCommand('cancelVote'),
    pointerSchema.extend({ type: z.literal('point'), marks: z.array(markSchema).max(MAX_MARKS).default([]) }),
    z.object({ type: z.literal('startBoards'), lock: z.boolean().optional() }),
  ],
  round: [
    /** Without an id, it takes the board back. */
    z.object({ type: z.literal('handOver'), id: student.optional() }),
    z.object({ type: z.literal('pauseBoards'), paused: z.boolean() }),
    z.object({ type: z.literal('spotlight'), id: student.optional() }),
    z.object({ type: z.literal('answer'), option: z.int() }),
    bareCommand('endBoards'),
    bareCommand('closeBoards'),
    classGameRequestSchema.extend({ type: z.literal('newGame') }),
  ],
  nothing: [
    /** Strict, so that nobody takes a class for locked after a misspelt option. */
    z.strictObject({ type: z.literal('setOptions'), ...classOptionsSchema.partial().shape }),
    /** Without a name, one is generated. */
    z.object({ type: z.literal('rename'), id: student, name: nameSchema.optional() }),
    removeSchema,
    /** Gives the student `id` their earlier seat `seat` back. */
    z.object({ type: z.literal('restoreSeat'), id: student, seat: student }),
    /** `game` counts the report's games from 0. The rest is left out for a question. */
    z.strictObject({
      type: z.literal('showMistake'),
      game: z.int().nonnegative(),
      id: student.optional(),
      moves: z.int().min(0).max(MOST_MOVES_SHOWN).default(0),
      marks: z.array(markSchema).max(MAX_MARKS).default([]),
    }),
    z.object({ type: z.literal('goToStep'), step: z.int() }),
    /** Without a time, the homework stays open. */
    z.strictObject({ type: z.literal('setDeadline'), until: z.int().nonnegative().optional() }),
    z.object({ type: z.literal('setTeams'), count: z.int().min(0).max(MAX_TEAMS) }),
    z.object({ type: z.literal('moveToTeam'), id: student, team: z.int() }),
    z.object({ type: z.literal('addKey'), right: rightSchema, key: tokenSchema }),
    z.object({ type: z.literal('revokeKeys'), right: rightSchema }),
  ],
} as const;

const tallySchema = z.object({
  total: z.int(),
  /** The leading move first. Of guesses, only the leading few. */
  moves: z.array(z.object({ move: moveSchema, votes: z.int() })),
  /** In Mastermind, the votes that fitted every clue. */
  fitting: z.int().optional(),
});

/** `score` is guesses used or marbles left. */
const leaderSchema = z.object({ id: z.string(), score: z.int(), ms: z.int() });

/** Of the students who moved on their own boards: how many solved theirs, and the best score as a leader's. */
const boardsResultSchema = z.object({ played: z.int(), solved: z.int(), best: z.int().optional() });

const ownBoardsSchema = z.object({
  status: z.enum(['playing', 'paused', 'ended']),
  /** The moves that every board began with, and that no student can take back. */
  given: z.int(),
  /** The game on the projector. Students are not sent it. */
  spotlight: z.object({ game: gameViewSchema, id: z.string().optional() }).optional(),
  finished: z.int().optional(),
  leaders: z.array(leaderSchema).optional(),
  /** For the host during a pause: when it began, in the server's time. */
  pausedAt: z.int().optional(),
});

/** Where a class stands. Whatever names or counts students is for the host and the projector alone. */
const lessonSchema = classOptionsSchema.extend({
  size: z.int().optional(),
  voting: z.boolean(),
  /** Of the vote that gave the last move. While a vote is open, the host alone gets its tally so far. */
  tally: tallySchema.optional(),
  /** Why the last vote played no move. It is cleared by whatever clears a tally. */
  noMove: z.enum(['no votes', 'cancelled']).optional(),
  pointer: pointerSchema.optional(),
  /** Present while the board shows a mistake from the report. */
  showsMistake: z.literal(true).optional(),
  /** Present while a student has the shared board. They cannot take back its first `given` moves. */
  holder: z.object({ id: z.string().optional(), given: z.int().optional() }).optional(),
  boards: ownBoardsSchema.optional(),
  /** From the end of own boards until the shared board next changes. */
  boardsResult: boardsResultSchema.optional(),
  /** For the host: how many keys of each kind work. */
  keys: z.record(rightSchema, z.int()).optional(),
});

/** One team, for the host and the projector. While it has a board, `votes` counts those cast for its next move. */
const teamSchema = z.object({ size: z.int(), game: gameViewSchema.optional(), votes: z.int().optional() });

/** One student's own board, as the host sees it. */
const tileSchema = z.object({
  game: gameViewSchema,
  /** When it last moved or, failing that, when the student got it. In the server's time, moved on by each pause since. */
  since: z.int(),
  /** Guesses that contradicted a clue. */
  contradictions: z.int(),
  /** The fewest marbles that an earlier attempt reached, if that is fewer than are on the board now. */
  best: z.int().optional(),
});

const lineSchema = z.object({
  /** The most that the student did. `absent` is for one who was not connected for any move of the game. */
  part: z.enum(['own board', 'team board', 'shared board', 'voted', 'watched', 'absent']),
  /** Of the best position on the student's own board if there was one, and otherwise of the class's. */
  result: z.enum(['won', 'lost', 'finished', 'unfinished']).optional(),
  marbles: z.int().optional(),
  /** Of every attempt, with those taken back. */
  moves: z.int(),
  /** On an own board, the time taken to reach the best position. */
  seconds: z.int().optional(),
  votes: z.int(),
  /** In Mastermind: the guesses, played or voted for, that contradicted a clue. */
  contradictions: z.int().optional(),
  /** The best attempt on an own or a team's board, with its moves. In a live class it is left out until the boards end. */
  game: gameViewSchema.optional(),
  team: z.int().optional(),
  /** The option chosen in a question. `result` is `won` if it was right. */
  answer: z.int().optional(),
  /** In homework, when the student last worked on the step. */
  at: z.int().optional(),
});

const playedGameSchema = z.object({
  game: gameSchema,
  /** Present if the pages offered hints. */
  hints: z.literal(true).optional(),
  startedAt: z.int().optional(),
  /** The number of the shared board's replay, if it has one. */
  replay: z.int().optional(),
  /** The moves that every own board began with, if there were any. */
  given: z.int().optional(),
  /** The lesson's step that it was, from 0. */
  step: z.int().optional(),
  title: z.string().optional(),
  question: questionSchema.optional(),
});

/** A class's report. Each student has a line for each game, in the same order. */
export const reportSchema = z.object({
  /** The lesson's. */
  title: z.string().optional(),
  games: z.array(playedGameSchema),
  students: z.array(z.object({ id: z.string(), name: z.string(), lines: z.array(lineSchema) })),
});

export const classSchemas = {
  settings,
  commands: [BOARD_COMMANDS, COMMANDS],
  view: {
    lesson: lessonSchema.optional(),
    students: z.record(z.string(), z.object({ name: z.string(), team: z.int().optional() })).optional(),
    /** Team 1 first. */
    teams: z.array(teamSchema).optional(),
    ...lessonView,
    /** For the host and the projector, while a vote is open. */
    vote: z.object({ count: z.int() }).optional(),
    /** For the host: every student's own board. */
    wall: z.record(z.string(), tileSchema).optional(),
  },
  you: {
    /** A student's choice in the open vote. */
    vote: moveSchema.optional(),
    /** Whether this student has been handed the shared board. */
    hasBoard: z.boolean().optional(),
    /** A student's best attempt on their own board, for as long as there is a `lesson.boardsResult`. */
    bestGame: gameViewSchema.optional(),
    /** From 1. */
    team: z.int().optional(),
    /** On a team's board: the votes so far for its next move, and how many the team has. */
    teamVote: z.object({ tally: tallySchema, size: z.int() }).optional(),
    ...lessonYou,
  },
} as const;

export type ClassSettings = z.infer<typeof settings>;
export type ClassCommand = CommandIn<(typeof classSchemas.commands)[number]>;
export type Pointer = z.infer<typeof pointerSchema>;
export type ClassOptions = z.infer<typeof classOptionsSchema>;
export type Right = z.infer<typeof rightSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Leader = z.infer<typeof leaderSchema>;
export type BoardsResult = z.infer<typeof boardsResultSchema>;
export type OwnBoardsView = z.infer<typeof ownBoardsSchema>;
export type Lesson = z.infer<typeof lessonSchema>;
export type Team = z.infer<typeof teamSchema>;
export type Tile = z.infer<typeof tileSchema>;
export type Report = z.infer<typeof reportSchema>;
export type ReportLine = z.infer<typeof lineSchema>;
