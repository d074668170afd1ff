import type { Codemaker, GameTypes, Random, Result } from '@pegroom/core';
import type { BoardsResult, Command, View } from '@pegroom/protocol';
import type { ComputerOptions, PuzzleLevel } from '@pegroom/solver';
import type { TemplateResult } from 'lit';
import type { Lazy } from '../parts/lazy.ts';
import type { SolverJob } from '../parts/solver-task.ts';
import type { DeviceStorage } from '../parts/storage.ts';
import type { GameLesson, GameMistakes } from './game-lesson.ts';

/** A game's types in core, and the types of its hints and of what a teacher can mark on its board. */
export interface GameUiTypes extends GameTypes {
  readonly hint: object;
  readonly mark: object;
}

/** A room's view, narrowed to one game. */
export type ViewOf<Types extends GameUiTypes> = View & {
  readonly game: Types['view'];
  readonly settings: { readonly game: Types['settings'] };
  readonly you: { readonly bestGame?: Types['view'] };
};

export type Content = TemplateResult | string;

/** What the pages need of a game. Every page loads this much, and fetches each lazy part only where it is used. */
export interface GameUi<Types extends GameUiTypes> {
  /** "English solitaire". */
  title(settings: Types['settings']): string;
  /** The same for two starts whose results can be compared. Devices store it, so it must not change. */
  startKey(settings: Types['settings']): string;
  /** Of a game that has ended. The lowest is best. */
  score(game: Types['view']): number;
  isSolved(game: Types['view']): boolean;
  /** "1 marble in 2:31". */
  describeResult(score: number, time: string): string;

  /** The home page's picture of a game in progress. */
  readonly showcase: Lazy<() => TemplateResult>;
  readonly setup: Lazy<GameSetup<Types>>;
  readonly room: Lazy<GameRoom<Types>>;
  readonly review: Lazy<GameReview<Types>>;
  readonly lesson: Lazy<GameLesson<Types>>;
  readonly mistakes: Lazy<GameMistakes<Types>>;
  readonly puzzles: Lazy<GamePuzzles<Types>>;
  /** The stages of a first game, for someone who has never met it. */
  readonly guide: Lazy<readonly GuideStage<Types>[]>;
  /** The computer as an opponent, for a match on this device alone. */
  readonly computer?: Lazy<GameComputer<Types>>;
  /** Screens of its own, at `/name`. */
  readonly screens?: Readonly<Record<string, (storage: DeviceStorage) => TemplateResult>>;
}

export interface ComputerTask<Types extends GameUiTypes> extends ComputerOptions {
  readonly settings: Types['settings'];
  readonly view: Types['view'];
}

export interface GameComputer<Types extends GameUiTypes> {
  move(task: ComputerTask<Types>, signal: AbortSignal): Promise<Types['move']>;
}

/** A challenge that is known to have a solution, with the secret if its game has one. */
export interface Puzzle<Types extends GameUiTypes> {
  readonly game: Types['settings'];
  readonly secret?: string;
}

export interface GuideStage<Types extends GameUiTypes> {
  puzzle(random: Random): Puzzle<Types>;
  /** What to do next, or what has just happened. */
  coach(puzzle: Puzzle<Types>, game: Types['view']): { readonly headline: string; readonly detail: Content };
  isDone(game: Types['view']): boolean;
  /** Whether the secret lies face up. */
  readonly showsSecret?: true;
}

/** The game on the puzzle page, which plays it with the board and the words of a room. */
export interface GamePuzzles<Types extends GameUiTypes> {
  title(): string;
  blurb(): string;
  /** The same level and seed give the same puzzle on every device. */
  readonly make: SolverJob<{ readonly level: PuzzleLevel; readonly seed: string }, Puzzle<Types>>;
  /** For a game that has one: some secret that these settings allow. */
  drawSecret?(settings: Types['settings'], signal: AbortSignal, onProgress: (share: number) => void): Promise<string>;
  readonly dailies: readonly Daily<Types>[];
}

/** How a game ended. */
export interface Outcome {
  readonly score: number;
  readonly isSolved: boolean;
}

/** A puzzle that is new each day, and the same for everyone. */
export interface Daily<Types extends GameUiTypes> {
  /** Its part of the address. Devices keep results under it, so it must not change. */
  readonly name: string;
  title(): string;
  /** A few pieces of the game, which say nothing of any day's puzzle. */
  icon(): TemplateResult;
  /** What the try that counts allows. */
  terms(): string;
  /** Takes a day, as 2026-12-25. */
  readonly make: SolverJob<string, Puzzle<Types>>;
  /** "4 guesses". */
  describeResult(outcome: Outcome): string;
  /** Lines of emoji for a result that is shared. They must not give the answer away. */
  drawResult?(game: Types['view'], settings: Types['settings']): string[];
  /** How a race differs from the puzzle, where it cannot be the same. */
  raceNote?(): string;
}

export interface SetupForm<Settings> {
  readonly settings: Settings;
  /** The day, as 2026-12-25, while the settings are that day's puzzle. */
  readonly daily?: string;
  /** "Your best: …", if this device has played these settings. */
  readonly best?: string;
  change(settings: Settings, daily?: string): void;
}

/** The game's part of the settings form. */
export interface GameSetup<Types extends GameUiTypes> {
  name(): string;
  defaults(): Types['settings'];
  fields(form: SetupForm<Types['settings']>): TemplateResult;
  preview(form: SetupForm<Types['settings']>): TemplateResult;
  /** Why the computer could not make a secret for settings that are otherwise sound. */
  check?(settings: Types['settings'], codemaker?: Codemaker): Result<unknown>;
  /** How many pieces have been placed, while the form is a position editor. */
  piecesPlaced?(settings: Types['settings']): number | undefined;
  /** Returns nothing for a query that is not about this game. */
  readQuery?(query: URLSearchParams): { settings?: Types['settings']; warning?: string } | undefined;
  writeQuery?(settings: Types['settings']): string;
}

/** What a mode tells the board of someone who plays. */
export interface Turn<Types extends GameUiTypes> {
  readonly view: ViewOf<Types>;
  /** Commands that the server has not answered yet. */
  readonly pending: readonly Command[];
  /** Differs for each seat and round, so that a half-made move is not carried into another. */
  readonly roundKey: string;
  readonly hint?: Types['hint'];
  /** The mode's buttons, to go after the game's own. */
  readonly buttons: readonly TemplateResult[];
  readonly storage: DeviceStorage;
  /** Set while a move is only a vote: the vote that the server has, and the one on its way there. */
  readonly vote?: { readonly cast?: Types['move']; readonly pending?: Types['move'] };
  /** How many of the first moves cannot be taken back. */
  readonly given: number;
  readonly canRestart: boolean;
  /** Whether an answer that would lose the game is shown to be wrong and not played, so that another can be tried. */
  readonly allowsRetries?: boolean;
  /** Whether a secret that the view holds lies face up, as for someone who is learning the game. */
  readonly showsSecret?: boolean;
  /** Whether the game stands as it is, so that no move can be taken back. */
  readonly isFinal?: boolean;
}

/** The game in a room, for players and spectators. */
export interface GameRoom<Types extends GameUiTypes> {
  /** A board without controls. `live` is the room's view of the same game, which may know more than its record. */
  board(record: Types['record'], live?: Types['view']): TemplateResult;
  /** A board with controls. A move goes out as `command`. */
  playerBoard(turn: Turn<Types>): TemplateResult;
  /** The game as it will be if the pending commands are accepted, where the page can tell. */
  predict?(view: ViewOf<Types>, pending: readonly Command[]): Types['view'];
  /** What the solver makes of a spectator's game after `step` moves. It may emit `step`. */
  meter(record: Types['record'], step: number): TemplateResult;
  /** How far a rival has got, from a view with no moves in it. */
  progress(settings: Types['settings'], game: Types['view']): TemplateResult;
  /** The secret of a game that has ended, for where no board shows it. */
  reveal?(game: Types['view']): TemplateResult | undefined;
  /** A card beside the board, such as a list of the moves. */
  card?(view: ViewOf<Types>, pending: readonly Command[]): TemplateResult;
  rules(settings: Types['settings']): TemplateResult;

  /** The line under the headline. */
  detail(view: ViewOf<Types>): Content;
  /** How far the game has got, without advice on how to play. */
  describeProgress(view: ViewOf<Types>): string;
  /** What the challenge asks for beyond the usual, for when the line under the headline is about something else. */
  describeGoal?(view: ViewOf<Types>): string | undefined;
  describeOwnBoards(view: ViewOf<Types>, result: BoardsResult): string;
  describeMove(move: Types['move']): string;
  describeHint(hint: Types['hint']): { readonly move: string; readonly reason: string };
  /** What a screen reader says of the moves between two views of one round. */
  announce(before: Types['view'], after: Types['view']): string[];
}

export interface GameReview<Types extends GameUiTypes> {
  /** A finished game with the solver's findings, and `cards` below them. */
  review(record: Types['record'], cards: TemplateResult): TemplateResult;
  /** Plays on from a position on this device alone, until it emits `done`. */
  tryOut(from: Types['record']): TemplateResult;
}
