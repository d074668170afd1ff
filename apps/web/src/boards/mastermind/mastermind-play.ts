import { colorOf, type Rules } from '@pegroom/core';
import type { MastermindView } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { followDrag, type Offset } from '../drag.ts';
import { type Draft, emptyDraft, putPeg, takeLastPeg, takePeg } from './draft.ts';
import './mastermind-board.ts';
import { peg } from './peg.ts';
import './mastermind-play.css';

/** The board with its tray of pegs, worked by tap, drag or keyboard. `code`, `remark` and `say` events go out. */
@customElement('mastermind-play')
export class MastermindPlay extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) game!: MastermindView;
  /** Names the turn that is this person's to play, if one is. A new name begins a new draft. */
  @property() turn?: string;
  @property({ type: Boolean }) sending = false;
  @property({ type: Boolean }) covered = false;

  @state() private draft: Draft = emptyDraft(0);
  @state() private dragged?: Offset & { readonly letter: string };
  @query('.submit') private submitButton?: HTMLElement;
  private isSubmitted = false;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKey);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('turn')) this.draft = emptyDraft(this.rules.pegs);
    if (changed.has('turn') || !this.sending) this.isSubmitted = false;
  }

  protected override render(): TemplateResult {
    return html`
      <mastermind-board
        .rules=${this.rules}
        .game=${this.game}
        .draft=${this.turn ? this.draft : undefined}
        .covered=${this.covered}
        @slot=${({ detail }: CustomEvent<number>) => this.edit(takePeg(this.draft, detail))}
      ></mastermind-board>
      ${this.turn ? this.renderTray() : nothing}
    `;
  }

  private renderTray(): TemplateResult {
    const { colors } = this.rules;
    return html`
      <div class="tray ${colors.length > 8 ? 'crowded' : ''}">
        <div class="palette" role="group" aria-label="Colours. You can also type their letters.">
          ${[...colors].map((letter) => this.renderColor(letter))}
        </div>
        <div class="buttons">
          <button type="button" class="button" @click=${() => this.edit(takeLastPeg(this.draft))}>Take back</button>
          <button type="button" class="button primary submit" aria-disabled=${this.draft.cursor >= 0 || this.isSubmitted} @click=${this.submit}>
            ${this.game.status === 'setting' ? 'Set code' : 'Guess'}
          </button>
        </div>
      </div>
    `;
  }

  private renderColor(letter: string): TemplateResult {
    const { name } = colorOf(letter);
    const pull = this.dragged?.letter === letter ? this.dragged : undefined;
    return html`
      <button
        type="button"
        class="color"
        aria-label=${name}
        title=${name}
        aria-disabled=${!this.covered && this.isUsedUp(letter, this.draft.cursor)}
        @click=${() => this.put(letter, this.draft.cursor)}
        @pointerdown=${(press: PointerEvent) => this.onPress(press, letter)}
      >
        ${peg(letter)}
        ${pull ? html`<span class="carried" .style=${`transform: translate(${pull.x}px, ${pull.y}px)`}>${peg(letter)}</span>` : nothing}
      </button>
    `;
  }

  private isUsedUp(letter: string, place: number): boolean {
    return !this.rules.repeats && this.draft.slots.some((each, index) => each === letter && index !== place);
  }

  private put(letter: string, place: number): void {
    if (place < 0) {
      this.emit('remark', 'The row is full. Tap a peg to take it out.');
    } else if (this.isUsedUp(letter, place)) {
      this.emit('remark', 'Colours may not repeat in this game.');
    } else {
      this.edit(putPeg(this.draft, place, letter));
      this.emit(
        'say',
        `${this.covered && this.game.status === 'setting' ? 'A peg' : colorOf(letter).name} in hole ${place + 1}.`,
      );
    }
  }

  private edit(draft: Draft): void {
    if (!this.isSubmitted) this.draft = draft;
  }

  private submit(): void {
    if (this.isSubmitted) return;
    this.isSubmitted = this.draft.cursor < 0;
    if (this.isSubmitted) this.emit('code', this.draft.slots.join(''));
    else this.emit('remark', `Fill all ${this.rules.pegs} holes first.`);
  }

  private onPress(press: PointerEvent, letter: string): void {
    followDrag(press, {
      move: (offset) => {
        this.dragged = { ...offset, letter };
      },
      end: (under) => {
        this.dragged = undefined;
        const place = under?.closest('[data-slot]')?.getAttribute('data-slot');
        if (place) this.put(letter, Number(place));
        // Let go where it began, it was a shaky tap.
        else if (press.target instanceof Node && under?.closest('.color')?.contains(press.target))
          this.put(letter, this.draft.cursor);
      },
    });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (!this.turn || event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined;
    const isOnColor = target instanceof Element && target.matches('.color');
    const isOnControl = target instanceof Element && target.matches('button, a, summary');
    if (letter && this.rules.colors.includes(letter)) this.put(letter, this.draft.cursor);
    else if (letter) this.emit('remark', `${letter} is not a colour here. Use ${[...this.rules.colors].join(', ')}.`);
    else if (key === 'Backspace') this.edit(takeLastPeg(this.draft));
    else if (key === 'Enter' && (!isOnControl || (isOnColor && this.draft.cursor < 0))) this.submit();
    else return;
    event.preventDefault();
    // So that Enter plays what was typed, whichever control had the focus before.
    this.submitButton?.focus();
  };
}
