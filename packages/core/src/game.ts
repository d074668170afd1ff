import type { Result } from './result.ts';

/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A `fair` computer draws its secret and keeps to it. A `devious` one answers each move so as to give the least away. */
export const CODEMAKERS = ['fair', 'devious'] as const;

export type Codemaker = (typeof CODEMAKERS)[number];

/** The types of one game. All of them are plain data, and all but a move carry the game's `kind`. */
export interface GameTypes {
  readonly settings: { readonly kind: string };
  readonly state: { readonly kind: string };
  readonly move: { readonly type: string };
  readonly view: { readonly kind: string };
  readonly record: { readonly kind: string };
}

/** `setting` waits for a secret. `over` is for a game that is scored, and neither won nor lost. */
export type Status = 'setting' | 'playing' | 'won' | 'lost' | 'over';

/** A legal move as it is stored. It keeps what the rules answered, so that a change of rules cannot rewrite a game. */
export interface PlayedMove<Move> {
  readonly move: Move;
  readonly feedback?: Readonly<Record<string, number>>;
}

/** The rules of one game. A mode asks them, and never which game it is. What is optional, a game may not have. */
export interface Game<Types extends GameTypes> {
  /** The command that makes a move. */
  readonly moveType: Types['move']['type'];
  start(settings: Types['settings']): Types['state'];
  /** Checks a move, however it was spelt. */
  check(state: Types['state'], move: Types['move']): Result<PlayedMove<Types['move']>>;
  play(state: Types['state'], played: PlayedMove<Types['move']>): Types['state'];
  status(state: Types['state']): Status;
  countMoves(state: Types['state']): number;
  /** Ranks players, the lowest first. Without one, a player has no rank yet. */
  score(state: Types['state']): number | undefined;
  /** Whether it ended as well as the game can. */
  isSolved(state: Types['state']): boolean;
  /** An allow-list. It holds the secret only if the viewer may know it. */
  view(state: Types['state'], knowsSecret: boolean): Types['view'];
  /** Shows how far someone has got and not how, to people who are still at the same challenge. */
  viewProgress(state: Types['state']): Types['view'];
  /** Takes the last move back. A game that allows this can be restarted too. */
  undo?(state: Types['state']): Types['state'];
  /** Whether a view shows a game that has ended unsolved, and that an undo could take up again. */
  isStuck?(view: Types['view']): boolean;
  readonly secret?: SecretRules<Types>;
  readonly record: RecordRules<Types>;
}

/** For a game in which one side hides something that the other must find. */
export interface SecretRules<Types extends GameTypes> {
  check(state: Types['state'], text: string): Result<string>;
  set(state: Types['state'], secret: string): Types['state'];
  /** Puts another secret in its place, which must fit all that was told about the first. */
  replace(state: Types['state'], secret: string): Types['state'];
  giveUp(state: Types['state']): Types['state'];
  /** What the secret's maker scores for a round that has ended. */
  makerPoints(state: Types['state']): number;
  /** Whether the clues so far show that a move cannot find the secret. */
  contradicts(state: Types['state'], move: Types['move']): boolean;
}

/** A saved game's text, as the lines that follow each label. The lines of a list keep their indent. */
export type Sections = ReadonlyMap<string, readonly string[]>;

export interface PlayerNames {
  readonly player?: string;
  readonly maker?: string;
}

/** One game, whole, as a replay, a review or a saved file needs it. */
export interface RecordRules<Types extends GameTypes> {
  of(settings: Types['settings'], view: Types['view'], names: PlayerNames): Types['record'];
  countMoves(record: Types['record']): number;
  /** The game as it stood after some of its moves. */
  firstMoves<Kept extends Types['record']>(record: Kept, count: number): Kept;
}

/** A record as text. It is kept apart from the rules, so that a page which only plays does not download the readers. */
export interface SavedGameFormat<Types extends GameTypes> {
  /** The labels of its text, in lower case. A `value` is one line, and a `list` is any number. */
  readonly labels: Readonly<Record<string, 'value' | 'list'>>;
  /** The label above the moves, which tells this game's files from those of the others. */
  readonly movesLabel: string;
  /** Plays it through, and names the first thing in it that breaks the rules. */
  check(record: Types['record']): Result<Types['record']>;
  title(record: Types['record']): string;
  write(record: Types['record']): string[];
  read(sections: Sections): Result<Types['record']>;
  /** Reads a game as its literature writes it, with no labels. Gives nothing if the lines were not meant as one. */
  readUnlabelled?(lines: readonly string[]): Result<Types['record']> | undefined;
  /** Whether a line might be a part of the game, and so must not be skipped as a title. */
  couldBeContent(line: string): boolean;
}

export function isEnded(status: Status): boolean {
  return status !== 'setting' && status !== 'playing';
}
