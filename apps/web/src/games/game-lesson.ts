import { msg, str } from '@lit/localize';
import type { Question, Tally } from '@pegroom/protocol';
import type { Judgement } from '@pegroom/solver';
import { html, type TemplateResult } from 'lit';
import type { Content, GameUiTypes } from './game.ts';

// What a class and its report need of a game.

export interface VoteCount<Types extends GameUiTypes> {
  readonly tally: Omit<Tally, 'moves'> & {
    readonly moves: readonly { readonly move: Types['move']; readonly votes: number }[];
  };
  /** The game as the voters saw it. */
  readonly votedOn: Types['record'];
}

/** The board that a class is looking at, with what the teacher has put on it. */
export interface SharedBoard<Types extends GameUiTypes> {
  readonly settings: Types['settings'];
  readonly game: Types['view'];
  /** The number of moves that it is wound back to. */
  readonly step?: number;
  readonly marks: readonly Types['mark'][];
  readonly hint?: Types['hint'];
  readonly vote?: VoteCount<Types> & {
    /** False for the teacher's look at a vote that is still open. */
    readonly isFinal: boolean;
    readonly judgement?: Judgement;
    /** Why there is no judgement. */
    readonly problem?: string;
  };
  /** Given while the teacher is marking, and called with what was tapped. */
  onMark?(mark: Types['mark']): void;
}

/** The game in a class: on the shared board, on the teacher's wall of boards, and in the report. */
export interface GameLesson<Types extends GameUiTypes> {
  board(shared: SharedBoard<Types>): TemplateResult;
  /** What goes beside the board, such as a tally. */
  aside(shared: SharedBoard<Types>): TemplateResult | undefined;
  /** A move in a team's list of votes. Without this, the player's board shows the votes, and the list is only spoken. */
  drawMove?(move: Types['move']): TemplateResult;
  /** What is drawn on the board, for a screen reader. */
  describeMarks(shared: SharedBoard<Types>): string[];
  judgeVotes?(count: VoteCount<Types>, signal: AbortSignal, onProgress: (share: number) => void): Promise<Judgement>;

  /** For a game whose marks take two taps: the mark that they make. */
  joinMarks?(first: Types['mark'], second: Types['mark']): Types['mark'];
  markingAdvice(isAfterFirstTap: boolean): string;
  hintButton(record: Types['record'], label: string): TemplateResult;
  /** Cuts a hint down to what the protocol lets a teacher show. */
  shortenHint?(hint: Types['hint']): Types['hint'];

  /** A challenge as it starts, with no more of the board than a question about it needs. */
  challenge(settings: Types['settings']): TemplateResult;
  /** One of a question's options, as it is shown. Without this, it is shown as it is written. */
  option?(question: Pick<Question, 'type'>, text: string): Content;
  /** Why a question's answer is right, as this device's solver works it out. */
  explainAnswer?(settings: Types['settings'], question: Question): TemplateResult;

  /** Returns what draws small pictures of boards with these settings. */
  thumbnails(settings: Types['settings']): Thumbnails<Types['view']>;
  /** A few words below a thumbnail. */
  caption(game: Types['view']): string;
  /** For the report: the game's size, and whatever else differs from the default. */
  describeSettings(settings: Types['settings']): (string | false)[];
}

/** What a class played on its own boards in one game. */
export interface Attempts<Types extends GameUiTypes> {
  readonly settings: Types['settings'];
  /** The moves that every board began with, which are nobody's mistake. */
  readonly given: number;
  /** One for each student. */
  readonly games: readonly Types['view'][];
}

/** What more students got wrong than anything else. It is shown by the first `moves` of one of the attempts, with `marks`. */
export interface Mistake<Types extends GameUiTypes> {
  readonly students: number;
  readonly attempt: number;
  readonly moves: number;
  readonly marks: readonly Types['mark'][];
}

export interface Findings<Types extends GameUiTypes> {
  readonly mistake?: Mistake<Types>;
  /** How many attempts the solver could not judge in its time. */
  readonly unsettled?: number;
}

/** The game in a class's report. */
export interface GameMistakes<Types extends GameUiTypes> {
  find(attempts: Attempts<Types>, signal: AbortSignal, onProgress: (share: number) => void): Promise<Findings<Types>>;
  /** In words and as a small picture. `game` is the mistake's attempt. */
  describe(mistake: Mistake<Types>, settings: Types['settings'], game: Types['view']): TemplateResult;
  /** For when every attempt was judged, and none had a mistake. */
  describeNone(): string;
}

export interface Thumbnails<Game> {
  /** Moves that would give a secret away are drawn only with `showsMoves`. `moves` is how many to leave room for. */
  draw(game: Game, showsMoves: boolean, moves?: number): TemplateResult;
}

export function describeVotes(votes: number): string {
  return votes === 1 ? msg('1 vote') : msg(str`${votes} votes`);
}

/** "Votes that fitted every clue: 3 of 5". */
export function verdict(label: string, votes: number | undefined, total: number): TemplateResult {
  return html`<p class="verdict">${label} <strong>${msg(str`${votes} of ${total}`)}</strong></p>`;
}

/** An SVG path of dots: lines of no length, with round ends. One path for many dots keeps hundreds of thumbnails light. */
export function dots(points: readonly { x: number; y: number }[]): string {
  return points.map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`).join('');
}
