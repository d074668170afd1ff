import { msg, str } from '@lit/localize';
import {
  ALL_COLORS,
  CLASSIC_RULES,
  type Clue,
  checkClue,
  DIGITS,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  presetOf,
  RULE_LIMITS,
  type Rules,
} from '@pegroom/core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../parts/button.ts';
import { checkField, choiceField, numberField, wholeNumbers } from '../../parts/fields.ts';
import { describeColor, hasDigits, peg } from './peg.ts';
import './rule-fields.css';

type Change = (rules: Rules) => void;

/** The classic six first, so that they keep their order whatever is added. */
const COLOR_CHOICES = [...new Set(CLASSIC_RULES.colors + ALL_COLORS)];

/** The rules with those of some clues that they allow. */
export function withClues({ pegs, colors, guesses, repeats }: Rules, given: readonly Clue[] = []): Rules {
  const rules = { pegs, colors, guesses, repeats };
  const clues = given.filter((clue) => checkClue(rules, clue).ok);
  return clues.length > 0 ? { ...rules, clues } : rules;
}

/** The same game with digits for its colours or colours for its digits, clues and all. */
export function respell(rules: Rules): Rules {
  const count = rules.colors.length;
  const digits = count < DIGITS.length ? DIGITS.slice(1, count + 1) : DIGITS;
  const colors = hasDigits(rules) ? COLOR_CHOICES.slice(0, count).join('') : digits;
  const spell = (code: string): string => [...code].map((color) => colors.charAt(rules.colors.indexOf(color))).join('');
  return withClues(
    { ...rules, colors },
    rules.clues?.map((clue) => ({ ...clue, guess: spell(clue.guess) })),
  );
}

function presetField(rules: Rules, change: (part: Partial<Rules>) => void): TemplateResult {
  const titles: Record<PresetName, string> = {
    classic: msg('Classic'),
    super: msg('Super'),
    'bulls-and-cows': msg('Bulls and Cows'),
    easy: msg('Easy'),
  };
  const option = (name: PresetName): TemplateResult =>
    button(titles[name], () => change(PRESETS[name]), { pressed: name === presetOf(rules) });
  return html`<fieldset class="field"><legend>${msg('Presets')}</legend><div class="buttons presets">${PRESET_NAMES.map(option)}</div></fieldset>`;
}

function colorField(rules: Rules, change: (part: Partial<Rules>) => void): TemplateResult {
  const { colors } = rules;
  const choices = hasDigits(rules) ? [...DIGITS] : COLOR_CHOICES;
  const toggle = (letter: string): void => {
    const chosen = choices.filter((each) => colors.includes(each) !== (each === letter)).join('');
    // With none left, nothing would say whether they were colours or digits.
    change({ colors: chosen || colors });
  };
  const option = (letter: string): TemplateResult => html`
    <label title=${describeColor(letter)}>
      <input type="checkbox" aria-label=${describeColor(letter)} .checked=${live(colors.includes(letter))} @change=${() => toggle(letter)} />
      <span class="swatch">${peg(letter)}</span>
    </label>
  `;
  const title = hasDigits(rules)
    ? msg(str`Digits: ${colors.length} chosen`)
    : msg(str`Colours: ${colors.length} chosen`);
  return html`
    <details>
      <summary>${title}</summary>
      <div class="choices swatches" role="group" aria-label=${title}>${choices.map(option)}</div>
    </details>
  `;
}

/** All of the rules but the clues, of which those that a change rules out are dropped. */
export function ruleFields(rules: Rules, changeRules: Change, { hasGuesses }: { hasGuesses: boolean }): TemplateResult {
  const change = (part: Partial<Rules>): void => changeRules(withClues({ ...rules, ...part }, rules.clues));
  const isDigits = hasDigits(rules);
  const kinds = [
    ['colors', msg('Colours')],
    ['digits', msg('Digits')],
  ] as const;
  return html`
    ${presetField(rules, change)}
    <div class="counts">
      ${numberField(msg('Pegs'), wholeNumbers(RULE_LIMITS.pegs), rules.pegs, (pegs) => change({ pegs }))}
      ${hasGuesses ? numberField(msg('Guesses'), wholeNumbers(RULE_LIMITS.guesses), rules.guesses, (guesses) => change({ guesses })) : nothing}
      ${choiceField(msg('Play with'), kinds, isDigits ? 'digits' : 'colors', () => changeRules(respell(rules)))}
    </div>
    ${colorField(rules, change)}
    ${checkField(isDigits ? msg('Digits may repeat') : msg('Colours may repeat'), rules.repeats, (repeats) => change({ repeats }))}
  `;
}
