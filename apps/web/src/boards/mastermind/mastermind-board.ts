import { colorOf, type Row, type Rules } from '@pegroom/core';
import type { MastermindView } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { BoxSize } from '../box-size.ts';
import type { Draft } from './draft.ts';
import { fitBoard } from './fit.ts';
import { describeCode, describeFeedback, feedbackPegs, hiddenPeg, peg } from './peg.ts';
import './mastermind-board.css';

const NO_FEEDBACK = { black: 0, white: 0 };

/** Draws a round. A draft stands where it will be played, and a tap on one of its holes goes out as `slot`. */
@customElement('mastermind-board')
export class MastermindBoard extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) game!: MastermindView;
  @property({ attribute: false }) draft?: Draft;
  /** Keeps the code face down, even for its maker. */
  @property({ type: Boolean }) covered = false;
  @property({ type: Boolean }) picture = false;

  private readonly box = new BoxSize(this);
  private scrolledFor = '';

  protected override render(): TemplateResult {
    const { rules, game, box } = this;
    const { columns, unit, pitch } = fitBoard(rules, box.width, box.height);
    const layout = `--unit: ${unit}px; --pitch: ${pitch}px; --rows: ${Math.ceil(rules.guesses / columns)}`;
    return html`
      <div class="mastermind wood" .style=${layout}>
        <div class="shield">${this.renderSecret()}</div>
        <ol class="rows" aria-label="Guesses" tabindex=${this.picture ? nothing : 0}>
          ${Array.from({ length: rules.guesses }, (_, index) => this.renderRow(index, game.rows[index]))}
        </ol>
      </div>
    `;
  }

  /** Brings the row in play into sight when it or the layout changes, and otherwise leaves the scrolling alone. */
  protected override updated(): void {
    const position = `${this.game.rows.length} ${this.box.width} ${this.box.height}`;
    const rows = this.querySelector('.rows');
    const row = rows?.children[Math.min(this.game.rows.length, this.rules.guesses - 1)];
    if (position === this.scrolledFor || !rows || !(row instanceof HTMLElement)) return;
    this.scrolledFor = position;
    rows.scrollTop = row.offsetTop + 2 * row.offsetHeight - rows.clientHeight;
  }

  private renderSecret(): TemplateResult {
    const { game, draft, covered } = this;
    if (game.status === 'setting') {
      return draft ? this.renderDraft(draft, covered) : this.renderHoles([], 'The code is not set yet.');
    }
    if (game.secret && !covered)
      return this.renderHoles([...game.secret].map(peg), `The code: ${describeCode(game.secret)}.`);
    return this.renderHoles(Array.from({ length: this.rules.pegs }, hiddenPeg), 'The code is hidden.');
  }

  private renderRow(index: number, row: Row | undefined): TemplateResult {
    const isCurrent = this.game.status === 'playing' && index === this.game.rows.length;
    const state = isCurrent ? 'current' : row?.black === this.rules.pegs ? 'broken' : '';
    const words = row
      ? `Guess ${index + 1}: ${describeCode(row.guess)}. Result: ${describeFeedback(row)}.`
      : `Guess ${index + 1}.`;
    return html`
      <li class="row ${state}" aria-hidden=${!row && !isCurrent}>
        <span class="row-number" aria-hidden="true">${index + 1}</span>
        ${isCurrent && this.draft ? this.renderDraft(this.draft, false) : this.renderHoles([...(row?.guess ?? '')].map(peg), words)}
        ${feedbackPegs(this.rules.pegs, row ?? NO_FEEDBACK)}
      </li>
    `;
  }

  private renderHoles(pegs: readonly TemplateResult[], words: string): TemplateResult {
    return html`
      <span class="holes" role="img" aria-label=${words}>
        ${Array.from({ length: this.rules.pegs }, (_, place) => html`<span class="slot">${pegs[place]}</span>`)}
      </span>
    `;
  }

  private renderDraft({ slots, cursor }: Draft, faceDown: boolean): TemplateResult {
    const slot = (letter: string, place: number): TemplateResult => html`
      <button
        type="button"
        class="slot ${place === cursor ? 'cursor' : ''}"
        data-slot=${place}
        aria-label="Hole ${place + 1}: ${!letter ? 'empty' : faceDown ? 'hidden' : colorOf(letter).name}"
        @click=${() => this.emit('slot', place)}
      >
        ${!letter ? nothing : faceDown ? hiddenPeg() : peg(letter)}
      </button>
    `;
    return html`<span class="holes" role="group" aria-label="Your pegs">${slots.map(slot)}</span>`;
  }
}
