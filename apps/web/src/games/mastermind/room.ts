import { msg, str } from '@lit/localize';
import { hasControls, isOnTurn, roundHasEnded } from '@pegroom/client';
import { feedback, firstMoves, type MastermindSettings, type MastermindView } from '@pegroom/core';
import { recordOf } from '@pegroom/protocol';
import { explainHint } from '@pegroom/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { Lazy, whenLoaded } from '../../parts/lazy.ts';
import type { Content, GameRoom, ViewOf } from '../game.ts';
import { roundView } from './mastermind-board.ts';
import {
  describeCode,
  describeColor,
  describeFeedback,
  describeRow,
  feedbackPegs,
  hasDigits,
  isCluePuzzle,
  pegRow,
} from './peg.ts';
import { describeBrokenClue } from './solver.ts';
import type { Mastermind } from './types.ts';
import './mastermind-board.ts';
import './mastermind-table.ts';
import './room.css';

const clueCode = new Lazy(() => import('./clue-notes.ts'));

// None has a repeat, so that they hold under any rules. Short codes have few colours, too.
const SHORT_EXAMPLE = { secret: 'BRG', guess: 'YRB' };
const COLOR_EXAMPLE = { secret: 'BRGY', guess: 'PRBO' };
const DIGIT_EXAMPLE = { secret: '1523', guess: '4516' };

function rulesOfPegs(settings: MastermindSettings): Record<'repeats' | 'all' | 'black' | 'white' | 'example', string> {
  const { repeats, colors } = settings;
  const list = [...colors].map(describeColor).join(', ');
  if (hasDigits(settings))
    return {
      repeats: repeats ? msg('Digits may repeat.') : msg('Digits never repeat.'),
      all: msg(str`The digits: ${list}`),
      black: msg('Black, or a bull: a right digit in the right place.'),
      white: msg('White, or a cow: a right digit in the wrong place.'),
      example: msg(
        'In this example, 5 earns a black, and 1 a white. In a game you are never told which pegs earned them.',
      ),
    };
  return {
    repeats: repeats ? msg('Colours may repeat.') : msg('Colours never repeat.'),
    all: msg(str`The colours: ${list}`),
    black: msg('Black: a right colour in the right place.'),
    white: msg('White: a right colour in the wrong place.'),
    example: msg(
      'In this example, Red earns a black, and Blue a white. In a game you are never told which pegs earned them.',
    ),
  };
}

function rules(settings: MastermindSettings): TemplateResult {
  const { pegs, guesses, colors, clues } = settings;
  const { secret, guess } = hasDigits(settings) ? DIGIT_EXAMPLE : pegs < 4 ? SHORT_EXAMPLE : COLOR_EXAMPLE;
  const words = rulesOfPegs(settings);
  return html`
    <p>${guesses === 1 ? msg(str`Find the ${pegs} hidden pegs in 1 guess.`) : msg(str`Find the ${pegs} hidden pegs in ${guesses} guesses.`)} ${words.repeats}</p>
    ${pegRow(colors, words.all)}
    <p class="legend">${feedbackPegs(1, { black: 1, white: 0 })} ${words.black}</p>
    <p class="legend">${feedbackPegs(1, { black: 0, white: 1 })} ${words.white}</p>
    ${clues ? whenLoaded([clueCode], () => clueCode.loaded.clueRules(clues)) : nothing}
    <div class="example">
      <span>${msg('Code')}</span>${pegRow(secret, msg(str`Example code: ${describeCode(secret)}`))}
      <span>${msg('Guess')}</span><div class="legend">${pegRow(guess, msg(str`Example guess: ${describeCode(guess)}`))}${feedbackPegs(guess.length, feedback(secret, guess))}</div>
    </div>
    <p>${words.example}</p>
    ${isCluePuzzle(settings) ? nothing : tips(settings)}
  `;
}

function tips(settings: MastermindSettings): TemplateResult {
  const isDigits = hasDigits(settings);
  return html`
    <details>
      <summary>${msg('Quicker ways to guess')}</summary>
      <ul class="tips">
        <li>${isDigits ? msg(html`Type the digits, then <kbd>Enter</kbd>.`) : msg(html`Type the letters, then <kbd>Enter</kbd>. <kbd>Backspace</kbd> takes one back.`)}</li>
        <li>${msg(html`Tap an earlier row to use it again, or press <kbd>↑</kbd>.`)}</li>
        <li>${msg(html`With Notes on (<kbd>-</kbd>), a colour that you tap or type is struck out. Only you see that.`)}</li>
        <li>${msg('With Notes on, tap a peg to hold it for the next row.')} ${isDigits ? '' : msg('Or press its hole’s number at any time.')}</li>
      </ul>
    </details>
  `;
}

function describeProgress({ game, settings }: ViewOf<Mastermind>): string {
  const clues = isCluePuzzle(settings.game) ? settings.game.clues?.length : undefined;
  if (clues)
    return clues === 1
      ? msg('Find the code that fits the clue.')
      : msg(str`Find the code that fits all ${clues} clues.`);
  return msg(str`Guess ${game.rows.length + 1} of ${settings.game.guesses}.`);
}

function detail(view: ViewOf<Mastermind>): Content {
  const { game, you, settings } = view;
  const isPuzzle = isCluePuzzle(settings.game);
  if (isPuzzle && game.status === 'won') return msg('It fits every clue.');
  // A player is told beside the board, where no mode's own line takes its place.
  const broken = isPuzzle && !hasControls(view) && describeBrokenClue(settings.game, game.rows[0]?.guess);
  if (roundHasEnded(view)) return broken || msg('The code is at the top of the board.');
  const howToEnter = hasDigits(settings.game)
    ? msg('Tap the digits, or type them.')
    : msg('Tap the colours, or type their letters.');
  if (game.status === 'setting') return isOnTurn(view) ? howToEnter : msg('The guessing starts once it is set.');
  const progress = describeProgress(view);
  if (you.role === 'maker') return html`${progress} <codes-left .record=${recordOf(view)}></codes-left>`;
  if (isPuzzle) return progress;
  return `${progress} ${isOnTurn(view) && game.rows.length === 0 ? howToEnter : msg('Black: right place. White: wrong place.')}`;
}

function announce(before: MastermindView, after: MastermindView): string[] {
  const guesses = after.rows.map(describeRow).slice(before.rows.length);
  const broken = before.rows.length === 0 && after.status === 'lost' && describeBrokenClue(after, after.rows[0]?.guess);
  if (broken) guesses.push(broken);
  // On a student's own board, the code is revealed some time after the last guess.
  const isRevealed = after.status === 'lost' && (before.status !== 'lost' || !before.secret);
  return isRevealed && after.secret ? [...guesses, msg(str`The code was ${describeCode(after.secret)}.`)] : guesses;
}

function progress({ pegs }: MastermindSettings, { rows }: MastermindView): TemplateResult {
  const last = rows[rows.length - 1];
  const count = rows.length === 1 ? msg('1 guess') : msg(str`${rows.length} guesses`);
  return html`
    <span class="feedback-trail">${rows.map((row) => feedbackPegs(pegs, row))}</span>
    <span>${count}</span><span class="spoken">${last && describeFeedback(last)}</span>
  `;
}

export const room: GameRoom<Mastermind> = {
  board: (record, live = roundView(record)) =>
    html`<mastermind-board class="board" .rules=${record.rules} .game=${live}></mastermind-board>`,
  playerBoard: (turn) => html`<mastermind-table class="contents" .turn=${turn}></mastermind-table>`,
  meter: (record, step) => html`<p class="meter"><codes-left .record=${firstMoves(record, step)}></codes-left></p>`,
  progress,
  reveal: ({ secret }) =>
    secret
      ? html`<div class="revealed"><span aria-hidden="true">${msg('Code')}</span>${pegRow(secret, msg(str`The code was ${describeCode(secret)}.`))}</div>`
      : undefined,
  rules,
  detail,
  describeProgress,
  describeOwnBoards: (_, { solved, played }) => msg(str`Played their own board: ${played}. Broke the code: ${solved}.`),
  describeMove: ({ code }) => describeCode(code),
  describeHint: (hint) => ({ move: describeCode(hint.guess), reason: explainHint(hint) }),
  announce,
};
