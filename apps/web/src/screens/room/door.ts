import { msg, str } from '@lit/localize';
import type { Snapshot } from '@pegroom/client';
import { hasFreeSeat, nameOf } from '@pegroom/client';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { SavedSeat } from '../../device/seats.ts';
import { PageElement } from '../../element.ts';
import { errorLine, nameField, submittedText } from '../../parts/fields.ts';
import { roomTitle } from '../titles.ts';

/** Asks a newcomer who they are. The answer goes out as `resume` with a seat, `sit` with a name, `take` or `watch`. */
@customElement('room-door')
export class RoomDoor extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  /** This device's seats in the room. */
  @property({ attribute: false }) known: readonly SavedSeat[] = [];
  @property() problem?: string;
  /** Whether the link holds a key to someone's seat. */
  @property({ type: Boolean }) hasKey = false;

  @state() private isSomeoneElse = false;

  protected override render(): TemplateResult {
    const { view } = this.room;
    if (this.hasKey) return this.renderTakeOver();
    const creator = nameOf(view.players[0]);
    const asksWho = this.known.length > 0 && !this.isSomeoneElse;
    return html`
      <div class="card">
        <h1>${asksWho ? msg('Welcome back') : view.settings.mode === 'class' ? msg(str`Join ${creator}’s class`) : msg(str`${creator} invites you`)}</h1>
        <p class="soft">${roomTitle(view.settings)}</p>
        ${asksWho ? this.renderKnown() : this.renderNewcomer()}
      </div>
    `;
  }

  protected override updated(): void {
    if (document.activeElement === document.body) this.querySelector<HTMLElement>('input, button')?.focus();
  }

  /** It asks first, because a QR code often opens in a browser that people do not mean to stay in. */
  private renderTakeOver(): TemplateResult {
    return html`
      <div class="card">
        <h1>${msg('Move your seat here?')}</h1>
        <p class="soft">${roomTitle(this.room.view.settings)}. ${msg('The other device will only watch from then on.')}</p>
        ${errorLine(this.problem)}
        <button type="button" class="button primary" @click=${() => this.emit('take')}>${msg('Play on this device')}</button>
        <button type="button" class="button" @click=${() => this.emit('watch')}>${msg('Just watch')}</button>
      </div>
    `;
  }

  private renderKnown(): TemplateResult {
    const someoneElse = (): void => {
      if (hasFreeSeat(this.room.view)) this.isSomeoneElse = true;
      else this.emit('watch');
    };
    return html`
      ${this.known.map(
        (seat) =>
          html`<button type="button" class="button primary" @click=${() => this.emit('resume', seat)}>${msg(html`Continue as <bdi>${seat.name}</bdi>`)}</button>`,
      )}
      <button type="button" class="button" @click=${someoneElse}>${msg("I'm someone else")}</button>
    `;
  }

  private renderNewcomer(): TemplateResult {
    const { view } = this.room;
    const isFree = hasFreeSeat(view);
    const form = html`
      <form class="door-form" @submit=${(event: SubmitEvent) => this.emit('sit', submittedText(event, 'name'))}>
        ${nameField('')} ${errorLine(this.problem)}
        <button class="button primary">${view.match ? msg('Take the seat') : msg('Join the class')}</button>
      </form>
    `;
    return html`
      ${isFree ? form : nothing} ${isFree ? nothing : errorLine(msg('Someone has just taken the last seat.'))}
      <button type="button" class="button" @click=${() => this.emit('watch')}>${msg('Just watch')}</button>
    `;
  }
}
