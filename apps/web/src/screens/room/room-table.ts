import type { Snapshot } from '@pegroom/client';
import { type Jump, legalJumps } from '@pegroom/core';
import type { Command, View } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../../boards/mastermind/mastermind-play.ts';
import '../../boards/solitaire/solitaire-board.ts';
import { awaitedCode, headlineOf, playsTheBoard, roundHasEnded } from '@pegroom/client';
import { PageElement } from '../../element.ts';
import { detailOf } from './detail.ts';
import { foresee } from './foresee.ts';
import { playerStrip } from './players.ts';
import './room-table.css';

/** Past this many rows, a marble on a phone is smaller than a fingertip. */
const ROWS_THAT_NEED_ZOOM = 9;

function button(text: string, onClick: () => void, { primary = false, disabled = false } = {}): TemplateResult {
  return html`
    <button type="button" class="button ${primary ? 'primary' : ''}" aria-disabled=${disabled} @click=${() => disabled || onClick()}>
      ${text}
    </button>
  `;
}

/** The table with the board on it. What a person does goes out as `command`, or `again` for a new match. */
@customElement('room-table')
export class RoomTable extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  @property({ attribute: false }) pending: readonly Command[] = [];
  /** A passing message: why a move was refused. */
  @property() remark = '';

  @state() private isPeeking = false;
  @state() private isZoomed = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('room') && changed.get('room')?.view.game.status !== this.room.view.game.status)
      this.isPeeking = false;
  }

  protected override render(): TemplateResult {
    const { view } = this.room;
    return html`
      ${playerStrip(this.room)}
      <div class="standing">
        <h1 tabindex="-1">${headlineOf(view)}</h1>
        <p>${detailOf(view)}</p>
        <div role="alert">${this.remark ? html`<p class="remark">${this.remark}</p>` : nothing}</div>
      </div>
      ${this.renderSolitaire(view)} ${this.renderMastermind(view)}
    `;
  }

  /** A control that goes away takes the focus with it, and a keyboard would have to start from the top. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changed);
    if (!hadFocus) return;
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) this.querySelector('h1')?.focus({ preventScroll: true });
    });
  }

  private renderSolitaire(view: View): TemplateResult | undefined {
    const { game, settings } = view;
    if (game.kind !== 'solitaire' || settings.game.kind !== 'solitaire') return undefined;
    const { board, jumps } = foresee(settings.game, game.jumps, this.pending);
    const plays = playsTheBoard(view);
    // The board cannot be foreseen past an undo or a new round.
    const canJump = plays && game.status === 'playing' && this.pending.every(({ type }) => type === 'jump');
    const undosPending = this.pending.filter(({ type }) => type === 'undo').length;
    const zoom = (): void => {
      this.isZoomed = !this.isZoomed;
    };
    return html`
      <solitaire-board
        class="board"
        use=${canJump ? 'play' : 'watch'}
        .start=${settings.game}
        .jumps=${jumps}
        .legal=${canJump ? legalJumps(board) : []}
        .zoomed=${this.isZoomed}
        @jump=${({ detail }: CustomEvent<Jump>) => this.send({ type: 'jump', ...detail })}
      ></solitaire-board>
      <div class="buttons actions">
        ${plays ? button('Undo', () => this.send({ type: 'undo' }), { disabled: jumps.length <= undosPending }) : nothing}
        ${board.rows.length >= ROWS_THAT_NEED_ZOOM ? html`<span class="zoom">${button(this.isZoomed ? 'Zoom out' : 'Zoom in', zoom)}</span>` : nothing}
        ${game.status === 'over' ? this.renderNextRound(view) : nothing}
      </div>
    `;
  }

  private renderMastermind(view: View): TemplateResult | undefined {
    const { game, settings, you } = view;
    if (game.kind !== 'mastermind' || settings.game.kind !== 'mastermind') return undefined;
    const type = awaitedCode(view);
    const hasEnded = roundHasEnded(view);
    // An opponent may sit beside the maker, and a teacher's screen is on the wall even while the code is entered.
    const canPeek = game.status === 'setting' ? you.role === 'host' : !hasEnded && game.secret !== undefined;
    const peek = (): void => {
      this.isPeeking = !this.isPeeking;
    };
    return html`
      <mastermind-play
        class="board"
        .rules=${settings.game}
        .game=${game}
        .turn=${type && `${view.round} ${type} ${game.rows.length}`}
        .sending=${this.pending.length > 0}
        .covered=${canPeek && !this.isPeeking}
        @code=${({ detail: code }: CustomEvent<string>) => type && this.send({ type, code })}
      ></mastermind-play>
      ${canPeek ? html`<div class="buttons actions">${button(this.isPeeking ? 'Hide the code' : 'Show the code', peek)}</div>` : nothing}
      ${hasEnded ? html`<div class="buttons actions">${this.renderNextRound(view)}</div>` : nothing}
    `;
  }

  private renderNextRound(view: View): TemplateResult | undefined {
    if (!playsTheBoard(view)) return undefined;
    if (view.match?.over) return button('New match', () => this.emit('again'), { primary: true });
    const options = { primary: true, disabled: this.pending.length > 0 };
    return button(view.match ? 'Next round' : 'Play again', () => this.send({ type: 'nextRound' }), options);
  }

  private send(command: Command): void {
    this.emit('command', command);
  }
}
