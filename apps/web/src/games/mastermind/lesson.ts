import { msg, str } from '@lit/localize';
import {
  brokenClue,
  CLASSIC_RULES,
  colorOf,
  firstRowAgainst,
  isEnded,
  type MastermindRecord,
  type MastermindSettings,
  type MastermindView,
} from '@pegroom/core';
import type { Question } from '@pegroom/protocol';
import { codeStepWords } from '@pegroom/solver';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { REASON_BUDGET_MS } from '../../parts/answer-reason.ts';
import type { PageEvent } from '../../parts/element.ts';
import { describeVotes, dots, type GameLesson, type SharedBoard, type VoteCount, verdict } from '../game-lesson.ts';
import { describeCode, describeSize, hasDigits, pegRow } from './peg.ts';
import { hintButton, solverJob } from './solver.ts';
import type { Mastermind } from './types.ts';
import './mastermind-board.ts';
import './lesson.css';
import '../thumbnail.css';

const FEWEST_ROWS = 4;
const LAST_ROWS = 5;
const PITCH = 10;
const KEY_PITCH = 4.5;

type Point = { x: number; y: number };

/** The code is left out until the round has ended, even for a teacher who set it, whose screen may be on the projector. */
function board({ settings, game, step, marks, onMark }: SharedBoard<Mastermind>): TemplateResult {
  const status = step === undefined ? game.status : 'playing';
  const round = { ...game, status, rows: game.rows.slice(0, step), secret: isEnded(status) ? game.secret : undefined };
  // Empty rows would only make the played ones too small to read from the back of a room.
  const guesses = Math.min(settings.guesses, Math.max(FEWEST_ROWS, game.rows.length + 1));
  return html`
    <mastermind-board
      class="board"
      .rules=${{ ...settings, guesses }}
      .game=${round}
      .marked=${marks.map(({ row }) => row)}
      .marking=${onMark !== undefined}
      @row=${({ detail: row }: PageEvent<'row'>) => onMark?.({ kind: 'row', row })}
    ></mastermind-board>
  `;
}

function describeClash({ rules, rows }: MastermindRecord, code: string): string | undefined {
  const [clue, row] = [brokenClue(rules, code)?.clue, firstRowAgainst(code, rows)];
  if (clue !== undefined) return msg(str`✗ clue ${clue + 1}`, { desc: 'The clue that rules a guess out.' });
  return row === undefined ? undefined : msg(str`✗ row ${row + 1}`, { desc: 'The row that rules a guess out.' });
}

function tallyBars({ tally: { moves, total }, votedOn }: VoteCount<Mastermind>, isFinal: boolean): TemplateResult {
  const most = moves[0]?.votes ?? 0;
  const others = moves.reduce((rest, { votes }) => rest - votes, total);
  const bar = ({ move, votes }: (typeof moves)[number]): TemplateResult => {
    const clash = describeClash(votedOn, move.code);
    return html`
      <li>
        ${pegRow(move.code)}
        <span class="bar ${clash === undefined ? '' : 'clashing'}" .style=${`--share: ${votes / most}`}>
          <strong aria-hidden="true">${votes}</strong><span class="spoken">${describeVotes(votes)}</span>
          ${clash === undefined ? nothing : html`<small>${clash}</small>`}
        </span>
      </li>
    `;
  };
  return html`
    <ol class="tally ${isFinal ? 'final' : ''}" aria-label=${msg('Tally')}>${moves.map(bar)}</ol>
    ${others > 0 ? html`<p class="others">${msg(str`Other guesses: ${describeVotes(others)}`)}</p>` : nothing}
  `;
}

function aside({ vote, hint }: SharedBoard<Mastermind>): TemplateResult | undefined {
  if (vote)
    return html`${tallyBars(vote, vote.isFinal)} ${verdict(msg('Votes that fitted every clue:'), vote.tally.fitting, vote.tally.total)}`;
  return hint && html`<p class="verdict">${msg('The computer would play')}</p>${pegRow(hint.guess)}`;
}

function thumbnail(
  { pegs, guesses }: MastermindSettings,
  { rows }: MastermindView,
  showsGuesses: boolean,
  height = Math.min(guesses, LAST_ROWS),
): TemplateResult {
  const shown = rows.slice(-height);
  const places = Array.from({ length: pegs }, (_, place) => place);
  const columns = Math.ceil(pegs / 2);
  const hole = (place: number, row: number): Point => ({ x: PITCH * (place + 0.5), y: PITCH * (row + 0.5) });
  const key = (place: number, row: number): Point => ({
    x: PITCH * pegs + KEY_PITCH * (0.8 + (place % columns)),
    y: PITCH * (row + 0.5) + KEY_PITCH * (Math.floor(place / columns) - 0.5),
  });
  const keys = (from: (black: number) => number, count: 'black' | 'white'): Point[] =>
    shown.flatMap((row, index) =>
      places.slice(from(row.black), from(row.black) + row[count]).map((place) => key(place, index)),
    );
  const letters = shown.flatMap(({ guess }, row) =>
    [...guess].map((letter, place) => ({ letter, ...hole(place, row) })),
  );
  const lettered = ({ letter, x, y }: Point & { letter: string }): TemplateResult =>
    svg`<circle cx=${x} cy=${y} r="4.4" fill=${colorOf(letter).fill} /><text x=${x} y=${y} fill=${colorOf(letter).ink}>${letter}</text>`;
  return html`
    <svg class="thumbnail" viewBox="0 0 ${PITCH * pegs + KEY_PITCH * (columns + 0.6)} ${PITCH * height}" aria-hidden="true">
      <path class="empty" stroke-width="3" d=${dots(Array.from({ length: height }, (_, row) => places.map((place) => hole(place, row))).flat())} />
      ${showsGuesses ? letters.map(lettered) : svg`<path class="covered" stroke-width="8.4" d=${dots(letters)} />`}
      <path class="black" stroke-width="3.8" d=${dots(keys(() => 0, 'black'))} />
      <path class="white" stroke-width="3.8" d=${dots(keys((black) => black, 'white'))} />
    </svg>
  `;
}

function caption({ status, rows }: MastermindView): string {
  if (status === 'won') return msg(str`Solved in ${rows.length}`);
  return status === 'lost' ? msg('Not solved') : describeGuesses(rows.length);
}

function describeGuesses(count: number): string {
  return count === 1 ? msg('1 guess') : msg(str`${count} guesses`);
}

/** A question has no palette, and cannot be answered without the colours and the rule on repeats. */
function challenge(settings: MastermindSettings): TemplateResult {
  const { colors, repeats, clues } = settings;
  const [allowed, forbidden] = hasDigits(settings)
    ? [msg('Digits may repeat.'), msg('Digits never repeat.')]
    : [msg('Colours may repeat.'), msg('Colours never repeat.')];
  return html`
    <div class="board asked-code" .style=${`--shape: ${settings.pegs + 2.6} / ${(clues?.length ?? 1) + 2.1}`}>
      ${board({ settings: { ...settings, guesses: 1 }, game: { kind: 'mastermind', status: 'playing', rows: [], clues }, marks: [] })}
      <p>${pegRow(colors)} ${repeats ? allowed : forbidden}</p>
    </div>
  `;
}

const findAnswer = solverJob(async (solver, { game, question }: { game: Mastermind['settings']; question: Question }) =>
  solver.answerQuestion(game, question, REASON_BUDGET_MS),
);

export const lesson: GameLesson<Mastermind> = {
  board,
  aside,
  describeMarks: ({ marks }) =>
    marks.map(({ row }) => (row < 0 ? msg(str`Marked: clue ${-row}.`) : msg(str`Marked: guess ${row + 1}.`))),
  markingAdvice: () => msg('Tap a row to mark it for the class.'),
  hintButton,
  thumbnails: (settings) => ({ draw: (game, showsMoves, moves) => thumbnail(settings, game, showsMoves, moves) }),
  caption,
  drawMove: ({ code }) => pegRow(code),
  challenge,
  explainAnswer: (game, question) =>
    html`<answer-reason .asked=${{ game, question }} .job=${findAnswer} .explain=${codeStepWords.explain}></answer-reason>`,
  option: ({ type }, text) => (type === 'bestGuess' ? pegRow(text, describeCode(text)) : text),
  describeSettings: ({ pegs, colors, repeats, guesses, clues }) => [
    describeSize({ pegs, colors }),
    !repeats && msg('no repeats'),
    guesses !== CLASSIC_RULES.guesses && describeGuesses(guesses),
    clues !== undefined && (clues.length === 1 ? msg('1 clue') : msg(str`${clues.length} clues`)),
  ],
};
