import { msg, str } from '@lit/localize';
import { colorOf, type Row, type Rules } from '@pegroom/core';
import type { MastermindView } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { PageElement } from '../../element.ts';
import { BoxSize } from '../box-size.ts';
import { fitBoard } from './fit.ts';
import type { Pad } from './pad.ts';
import { describeCode, describeRow, feedbackPegs, hiddenPeg, peg } from './peg.ts';
import './mastermind-board.css';

const NO_FEEDBACK = { black: 0, white: 0 };

function describeSlot(letter: string, place: number, isFaceDown: boolean, isHeld: boolean): string {
  if (!letter) return msg(str`Hole ${place + 1}: empty`);
  if (isFaceDown) return msg(str`Hole ${place + 1}: hidden`);
  const { name } = colorOf(letter);
  return isHeld ? msg(str`Hole ${place + 1}: ${name}, held`) : msg(str`Hole ${place + 1}: ${name}`);
}

/** Draws a round. A pad's pegs stand where they will be played. A tap goes out as `slot`, or as `row` on a played row. */
@customElement('mastermind-board')
export class MastermindBoard extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) game!: MastermindView;
  @property({ attribute: false }) pad?: Pad;
  /** In a review: the row under study, and the earlier one that ruled it out. */
  @property({ attribute: false }) study?: { readonly row: number; readonly clash?: number };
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
        <div class="shield ${columns === 1 ? 'in-line' : ''}">${this.renderSecret()}</div>
        <ol class="rows" aria-label=${msg('Guesses')} tabindex=${this.picture ? nothing : 0}>
          ${Array.from({ length: rules.guesses }, (_, index) => this.renderRow(index, game.rows[index]))}
        </ol>
      </div>
    `;
  }

  /** Brings the row in play into sight when it or the layout changes, and otherwise leaves the scrolling alone. */
  protected override updated(): void {
    const index = this.study?.row ?? this.game.rows.length;
    const position = `${index} ${this.box.width} ${this.box.height}`;
    const rows = this.querySelector('.rows');
    const row = rows?.children[Math.min(index, this.rules.guesses - 1)];
    if (position === this.scrolledFor || !rows || !(row instanceof HTMLElement)) return;
    this.scrolledFor = position;
    rows.scrollTop = row.offsetTop + 2 * row.offsetHeight - rows.clientHeight;
  }

  private renderSecret(): TemplateResult {
    const { game, pad, covered } = this;
    if (game.status === 'setting') {
      return pad ? this.renderPad(pad, covered) : this.renderHoles([], msg('The code is not set yet.'));
    }
    if (game.secret && !covered)
      return this.renderHoles([...game.secret].map(peg), msg(str`The code: ${describeCode(game.secret)}.`));
    return this.renderHoles(Array.from({ length: this.rules.pegs }, hiddenPeg), msg('The code is hidden.'));
  }

  private renderRow(index: number, row: Row | undefined): TemplateResult {
    const isCurrent = this.game.status === 'playing' && index === this.game.rows.length;
    const { pad, study } = this;
    const state = {
      current: isCurrent || index === study?.row,
      broken: row?.black === this.rules.pegs && !study,
      clashing: index === study?.clash,
      later: study !== undefined && index > study.row,
    };
    const action = study ? msg(str`Study guess ${index + 1}`) : pad && msg(str`Reuse guess ${index + 1}`);
    const words = row ? describeRow(row, index) : msg(str`Guess ${index + 1}.`);
    return html`
      <li class="row ${classMap(state)}" aria-hidden=${!row && !isCurrent}>
        <span class="row-number" aria-hidden="true">${index + 1}</span>
        ${isCurrent && pad ? this.renderPad(pad, false) : this.renderHoles([...(row?.guess ?? '')].map(peg), words)}
        ${feedbackPegs(this.rules.pegs, row ?? NO_FEEDBACK)}
        ${row && action ? html`<button type="button" class="whole-row" tabindex="-1" aria-label=${action} @click=${() => this.emit('row', index)}></button>` : nothing}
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

  private renderPad({ slots, cursor, held }: Pad, faceDown: boolean): TemplateResult {
    const slot = (letter: string, place: number): TemplateResult => html`
      <button
        type="button"
        class="slot ${classMap({ cursor: place === cursor, held: held.includes(place) })}"
        data-slot=${place}
        aria-label=${describeSlot(letter, place, faceDown, held.includes(place))}
        @click=${() => this.emit('slot', place)}
      >
        ${!letter ? nothing : faceDown ? hiddenPeg() : peg(letter)}
      </button>
    `;
    return html`<span class="holes" role="group" aria-label=${msg('Your pegs')}>${slots.map(slot)}</span>`;
  }
}
