import { msg, str } from '@lit/localize';
import { hasFreeSeat, nameOf, type Snapshot } from '@pegroom/client';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { modeUi, roomTitle } from '../../modes/index.ts';
import type { JoinWords } from '../../modes/mode.ts';
import { PageElement } from '../../parts/element.ts';
import { errorLine, nameField, submittedText } from '../../parts/fields.ts';
import type { SavedSeat } from '../device.ts';
import { takesNewcomers } from './connection.ts';

declare module '../../parts/element.ts' {
  interface PageEvents {
    resume: SavedSeat;
    /** The name under which to take a free seat. */
    sit: string;
    /** To take over the seat that the link's key is for. */
    take: undefined;
    watch: undefined;
  }
}

/** Asks a newcomer who they are. The answer goes out as `resume`, `sit`, `take` or `watch`. */
@customElement('room-door')
export class JoinForm extends PageElement {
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

    const asksWho = this.known.length > 0 && !this.isSomeoneElse;
    return html`
      <div class="card">
        <h1>${asksWho ? msg('Welcome back') : this.words.title}</h1>
        <p class="soft">${this.words.about ?? roomTitle(view.settings)}</p>
        ${asksWho ? this.renderKnown() : this.renderNewcomer()}
      </div>
    `;
  }

  protected override updated(): void {
    // Never "Just watch": if the last seat goes while a name is being typed, the next space or Enter would press it.
    if (document.activeElement === document.body) this.querySelector<HTMLElement>('input, .primary')?.focus();
  }

  private get words(): JoinWords {
    const { view } = this.room;
    return (
      modeUi(view.settings).room.loaded.joinWords?.(this.room) ?? {
        title: msg(str`${nameOf(view.players[0])} invites you`),
        action: msg('Take the seat'),
        noSeat: msg('Someone has just taken the last seat.'),
      }
    );
  }

  /** It asks first, because a QR code often opens in a browser that people do not mean to stay in. */
  private renderTakeOver(): TemplateResult {
    return html`
      <div class="card">
        <h1>${msg('Move your seat here?')}</h1>
        <p class="soft">${roomTitle(this.room.view.settings)}. ${msg('The other device will only watch from then on.')}</p>
        ${errorLine(this.problem)}
        <button type="button" class="button primary" @click=${() => this.emit('take')}>${msg('Use this device')}</button>
        <button type="button" class="button" @click=${() => this.emit('watch')}>${msg('Just watch')}</button>
      </div>
    `;
  }

  private renderKnown(): TemplateResult {
    const someoneElse = (): void => {
      if (takesNewcomers(this.room.view)) this.isSomeoneElse = true;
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
    const { action, noSeat, noName, hasNoAudience } = this.words;
    const form = html`
      <form class="join-form" @submit=${(event: SubmitEvent) => this.emit('sit', submittedText(event, 'name'))}>
        ${noName ? html`<p>${noName}</p>` : nameField('')}
        ${errorLine(this.problem)}
        <button class="button primary">${action}</button>
      </form>
    `;
    return html`
      ${hasFreeSeat(view) ? form : errorLine(noSeat)}
      ${hasNoAudience ? nothing : html`<button type="button" class="button" @click=${() => this.emit('watch')}>${msg('Just watch')}</button>`}
      ${modeUi(view.settings).hasHost ? html`<p class="soft small">${msg('If you are the teacher, open your private link instead.')}</p>` : nothing}
    `;
  }
}
