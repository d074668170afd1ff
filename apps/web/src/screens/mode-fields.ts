import type { ClassSettings, MatchSettings, Settings } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { checkField, choiceField, numberField } from '../parts/fields.ts';

type Change = (change: object) => void;

const ROUNDS = [1, 2, 4, 6, 8, 10];
const CLOCKS = [0, 15, 30, 60, 120, 300];
const ROLES = [
  ['maker', 'Maker'],
  ['breaker', 'Breaker'],
] as const;
const MAKERS = [
  ['computer', 'The computer'],
  ['host', 'I do'],
] as const;
const LEVELS = [
  ['casual', 'Casual'],
  ['steady', 'Steady'],
  ['expert', 'Expert'],
] as const;
const LEVEL_NOTES: Readonly<Record<MatchSettings['level'], string>> = {
  casual: 'It overlooks a clue now and then, as people do.',
  steady: 'It always guesses a code that fits every clue.',
  expert: 'It plays the best strategy that it has time for.',
};

function describeClock(seconds: number): string {
  if (seconds === 0) return 'No clock';
  return seconds <= 60 ? `${seconds} seconds` : `${seconds / 60} minutes`;
}

function matchFields({ opponent, level, start, rounds, clock = 0 }: MatchSettings, change: Change): TemplateResult {
  return html`
    ${opponent === 'computer' ? html`${choiceField('The computer’s level', LEVELS, level, (chosen) => change({ level: chosen }))}<p class="soft small">${LEVEL_NOTES[level]}</p>` : nothing}
    <div class="side-by-side">
      ${choiceField('You start as', ROLES, start, (role) => change({ start: role }))}
      ${numberField('Rounds', ROUNDS, rounds, (count) => change({ rounds: count }))}
    </div>
    ${numberField('Time for each move', CLOCKS, clock, (seconds) => change({ clock: seconds || undefined }), describeClock)}
  `;
}

function classFields({ game, maker }: ClassSettings, change: Change): TemplateResult | undefined {
  if (game.kind !== 'mastermind') return undefined;
  return choiceField('Who sets the code', MAKERS, maker, (chosen) => change({ maker: chosen }));
}

export function modeFields(settings: Settings, change: Change): TemplateResult {
  return html`
    ${settings.mode === 'match' ? matchFields(settings, change) : nothing}
    ${settings.mode === 'class' ? classFields(settings, change) : nothing}
    ${checkField('Allow hints', settings.hints, (hints) => change({ hints }))}
  `;
}
