import {
  ALL_COLORS,
  CLASSIC_RULES,
  colorOf,
  makeStart,
  orThrow,
  RULE_LIMITS,
  SHAPE_NAMES,
  type ShapeName,
} from '@pegroom/core';
import {
  type GameSettings,
  MAX_ROOM_BOARD_SIZE,
  type MastermindSettings,
  type SolitaireSettings,
} from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { peg } from '../boards/mastermind/peg.ts';
import { checkField, choiceField, numberField, wholeNumbers } from '../parts/fields.ts';
import { SHAPE_TITLES } from './titles.ts';

type Change = (game: GameSettings) => void;

/** The classic six first, so that they keep their order whatever is added. */
const COLOR_CHOICES = [...new Set(CLASSIC_RULES.colors + ALL_COLORS)];

function solitaireOf(shape: ShapeName, size?: number): SolitaireSettings {
  return { kind: 'solitaire', ...orThrow(makeStart({ shape, size })) };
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
  return html`
    ${choiceField('Board', shapes, game.shape, (shape) => change(solitaireOf(shape)))}
    ${numberField('Size', sizes, game.size, (size) => change(solitaireOf(game.shape, size)))}
    <p class="soft">Tap the board to move the starting hole.</p>
  `;
}

export function gameFields(game: GameSettings, change: Change): TemplateResult {
  return game.kind === 'mastermind' ? mastermindFields(game, change) : solitaireFields(game, change);
}
