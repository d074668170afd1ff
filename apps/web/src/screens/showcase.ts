import { CLASSIC_RULES, feedback, type Jump, type Start } from '@pegroom/core';
import type { MastermindView } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import '../boards/mastermind/mastermind-board.ts';
import '../boards/solitaire/solitaire-board.ts';

const START: Start = { shape: 'english', size: 3, hole: [3, 3] };
const JUMPS: Jump[] = [
  { from: [1, 3], to: [3, 3] },
  { from: [2, 5], to: [2, 3] },
  { from: [0, 4], to: [2, 4] },
  { from: [3, 4], to: [1, 4] },
  { from: [5, 4], to: [3, 4] },
  { from: [4, 6], to: [4, 4] },
];
const RULES = { ...CLASSIC_RULES, guesses: 6 };
const ROUND: MastermindView = {
  kind: 'mastermind',
  status: 'playing',
  rows: ['BBGG', 'ROPG', 'YRBO', 'RYPB'].map((guess) => ({ guess, ...feedback('RYOB', guess) })),
};

/** Both boards in mid-game, as a picture. */
export function showcase(): TemplateResult {
  return html`
    <div class="showcase" aria-hidden="true">
      <mastermind-board picture .rules=${RULES} .game=${ROUND}></mastermind-board>
      <solitaire-board use="picture" .start=${START} .jumps=${JUMPS}></solitaire-board>
    </div>
  `;
}
