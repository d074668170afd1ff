import { isEnded } from '@pegroom/core';
import type { View } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { gameUi } from '../../games/index.ts';
import './celebration.css';

const PEGS = 24;

/** A burst of pegs over a game that has been solved, or a right answer. It plays once, as it appears. */
export function celebration({ game, question, you }: View): TemplateResult | undefined {
  const isWon = question
    ? !question.open && you.answer !== undefined && you.answer === question.answer
    : you.role !== 'maker' && isEnded(game.status) && gameUi(game).isSolved(game);
  if (!isWon) return undefined;
  return html`<div class="celebration" aria-hidden="true">${Array.from({ length: PEGS }, (_, peg) => html`<i .style=${`--peg: ${peg}`}></i>`)}</div>`;
}
