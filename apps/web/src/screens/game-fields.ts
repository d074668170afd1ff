import {
  ALL_COLORS,
  CLASSIC_RULES,
  colorOf,
  makeStart,
  marblesOf,
  orThrow,
  RULE_LIMITS,
  SHAPE_NAMES,
  type ShapeName,
  type Start,
  startBoard,
} from '@pegroom/core';
import {
  type GameSettings,
  MAX_ROOM_BOARD_SIZE,
  type MastermindSettings,
  type SolitaireSettings,
} from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { peg } from '../boards/mastermind/peg.ts';
import { checkField, choiceField, numberField, wholeNumbers } from '../parts/fields.ts';
import './position-fields.ts';
import { SHAPE_TITLES } from './titles.ts';

type Change = (game: GameSettings) => void;

/** The classic six first, so that they keep their order whatever is added. */
const COLOR_CHOICES = [...new Set(CLASSIC_RULES.colors + ALL_COLORS)];

const STARTS = [
  ['full', 'Full board'],
  ['position', 'Puzzle or editor'],
] as const;

function solitaireOf(shape: ShapeName, size?: number): SolitaireSettings {
  return { kind: 'solitaire', ...orThrow(makeStart({ shape, size })) };
}

/** The same board, open to editing. */
function asPosition(game: SolitaireSettings): SolitaireSettings {
  return { ...game, marbles: marblesOf(startBoard(game)) };
}

export function gameKindField(game: GameSettings, change: Change): TemplateResult {
  const kinds = [
    ['mastermind', 'Mastermind'],
    ['solitaire', 'Marble Solitaire'],
  ] as const;
  return choiceField('Game', kinds, game.kind, (kind) =>
    change(kind === 'solitaire' ? solitaireOf('english') : { kind, ...CLASSIC_RULES }),
  );
}

function colorField(game: MastermindSettings, change: Change): TemplateResult {
  const toggle = (letter: string): void =>
    change({
      ...game,
      colors: COLOR_CHOICES.filter((each) => game.colors.includes(each) !== (each === letter)).join(''),
    });
  const option = (letter: string): TemplateResult => html`
    <label title=${colorOf(letter).name}>
      <input type="checkbox" aria-label=${colorOf(letter).name} .checked=${game.colors.includes(letter)} @change=${() => toggle(letter)} />
      <span class="swatch">${peg(letter)}</span>
    </label>
  `;
  return html`
    <fieldset class="field">
      <legend>Colours: ${game.colors.length} chosen</legend>
      <div class="choices swatches">${COLOR_CHOICES.map(option)}</div>
    </fieldset>
  `;
}

function mastermindFields(game: MastermindSettings, change: Change): TemplateResult {
  return html`
    <div class="side-by-side">
      ${numberField('Pegs', wholeNumbers(RULE_LIMITS.pegs), game.pegs, (pegs) => change({ ...game, pegs }))}
      ${numberField('Guesses', wholeNumbers(RULE_LIMITS.guesses), game.guesses, (guesses) => change({ ...game, guesses }))}
    </div>
    ${colorField(game, change)}
    ${checkField('Colours may repeat', game.repeats, (repeats) => change({ ...game, repeats }))}
  `;
}

function solitaireFields(game: SolitaireSettings, change: Change): TemplateResult {
  const shapes = SHAPE_NAMES.map((shape) => [shape, SHAPE_TITLES[shape]] as const);
  const sizes = wholeNumbers({ min: 2, max: MAX_ROOM_BOARD_SIZE[game.shape] });
  const reshape = (shape: ShapeName, size?: number): void =>
    change(game.marbles ? asPosition(solitaireOf(shape, size)) : solitaireOf(shape, size));
  const setStart = ({ detail: start }: CustomEvent<Start>): void => change({ kind: 'solitaire', ...start });
  return html`
    ${choiceField('Start from', STARTS, game.marbles ? 'position' : 'full', (start) => change(start === 'full' ? solitaireOf(game.shape, game.size) : asPosition(game)))}
    ${game.marbles ? html`<position-fields class="contents" .start=${game} @start=${setStart}></position-fields>` : nothing}
    ${choiceField('Board', shapes, game.shape, reshape)}
    ${numberField('Size', sizes, game.size, (size) => reshape(game.shape, size))}
    ${game.marbles ? nothing : html`<p class="soft">Tap the board to move the starting hole.</p>`}
  `;
}

export function gameFields(game: GameSettings, change: Change): TemplateResult {
  return game.kind === 'mastermind' ? mastermindFields(game, change) : solitaireFields(game, change);
}
