import { msg } from '@lit/localize';
import { departureOf, headlineOf, type Snapshot } from '@pegroom/client';
import type { Hint, Settings } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Content } from '../../games/game.ts';
import { modeUi } from '../../modes/index.ts';
import type { ModeRoom, RoomContext } from '../../modes/mode.ts';
import { differs, PageElement, type PageEvent } from '../../parts/element.ts';
import { hintsTaken, spokenHint } from './announcer.ts';
import { celebration } from './celebration.ts';

/** The players, the headline and the board. What a person does goes out as `command`, `page` or `react`. */
@customElement('room-table')
export class RoomTable extends PageElement {
  @property({ attribute: false }) context!: RoomContext;
  @property({ attribute: false }) mode!: ModeRoom<Settings>;
  /** A passing message: why a move was refused. */
  @property() remark = '';
  /** It comes before the mode's own. */
  @property({ attribute: false }) advice?: string;

  @state() private hint?: Hint;

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A hint is dropped on any move, and in a new round even if its board looks the same. It is also dropped when the
    // headline changes, so that it does not cover news such as a pause.
    const positionIn = (room?: Snapshot): unknown =>
      room && [room.view.game, room.view.round, room.view.settings, headlineOf(room.view)];
    const hasMoved =
      changed.has('context') && differs(positionIn(changed.get('context')?.room), positionIn(this.context.room));
    if (hasMoved || this.context.pending.length > 0) this.hint = undefined;
  }

  protected override render(): TemplateResult {
    const { context, mode, hint } = this;
    const { room, pending, game, isOffline } = context;
    // While the server is in reach, its own view is only a moment away.
    const predicted = isOffline ? game.predict?.(room.view, pending) : undefined;
    const view = predicted ? { ...room.view, game: predicted } : room.view;
    const advice = hint ? game.describeHint(hint).reason : (this.advice ?? mode.advice?.(context));
    return html`
      ${mode.players(context)}
      <div class="standing">
        <h1 tabindex="-1">${mode.headline?.(context) ?? headlineOf(view)}</h1>
        <p class=${advice ? 'advice' : ''}>${advice ?? this.detail}</p>
        <div role="alert">${this.remark ? html`<p class="remark">${this.remark}</p>` : nothing}</div>
      </div>
      ${celebration(view)}
      <div class="contents" @hint=${this.showHint} @hint-taken=${this.reportHint} @hint-dismissed=${this.dropHint}>${mode.board(context, hint)}</div>
    `;
  }

  protected override firstUpdated(): void {
    this.focusHeading();
  }

  /** Moves the focus to the headline if the focused control is removed, so that a keyboard need not start from the top. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changed);
    if (!hadFocus) return;
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) this.focusHeading();
    });
  }

  /** The line under the headline. */
  private get detail(): Content {
    const { context, mode } = this;
    const { view } = context.room;
    // A page cannot tell whether it is the server or its own network that is down.
    if (context.isOffline && view.deadline) return msg('No connection. If the server is down, you lose no time.');
    const notice = departureOf(view) ?? mode.notice?.(context);
    if (notice) return notice;
    const gameDetail = context.game.detail(view);
    return html`${mode.detail?.(context, gameDetail) ?? gameDetail} ${hintsTaken(view)}`;
  }

  private dropHint(): void {
    this.hint = undefined;
  }

  private reportHint(): void {
    if (!modeUi(this.context.room.view.settings).hasHost) this.emit('command', { type: 'hint' });
  }

  private showHint({ detail: hint }: PageEvent<'hint'>): void {
    if (!this.hint) this.reportHint();
    this.hint = hint;
    this.emit('say', spokenHint(this.context.game, hint));
  }
}
