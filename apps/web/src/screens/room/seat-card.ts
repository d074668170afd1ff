import { newToken, playsTheBoard, type Snapshot } from '@pegroom/client';
import type { Command } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Device, Preferences } from '../../device/device.ts';
import type { ShareBase } from '../../device/share-base.ts';
import { PageElement } from '../../element.ts';
import { button } from '../../parts/button.ts';
import { checkField } from '../../parts/fields.ts';
import { scannableLink } from '../../parts/share-card.ts';
import { seatPath } from '../../routes.ts';

/** What concerns this person alone. `command` goes out, and `chime` when the sound is switched on. */
@customElement('seat-card')
export class SeatCard extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  @property({ attribute: false }) base?: ShareBase;
  @property({ attribute: false }) preferences!: Device['preferences'];

  @state() private key?: string;

  protected override render(): TemplateResult {
    const { view } = this.room;
    const isSeated = view.you.id !== undefined;
    return html`
      <section class="card">
        <h2>${isSeated ? 'Your seat' : 'On this device'}</h2>
        ${view.match && isSeated ? this.renderPreference('sound', 'Chime on my turn') : nothing}
        ${view.you.role === 'student' ? nothing : this.renderPreference('reactions', 'Show reactions')}
        ${isSeated ? this.renderMove() : nothing} ${this.renderResign()}
      </section>
    `;
  }

  private renderPreference(name: keyof Preferences, label: string): TemplateResult {
    return checkField(label, this.preferences.value[name], (isOn) => {
      this.preferences.value = { ...this.preferences.value, [name]: isOn };
      if (name === 'sound' && isOn) this.emit('chime');
      this.requestUpdate();
    });
  }

  private renderMove(): TemplateResult | undefined {
    const { key, base, room } = this;
    const offer = (): void => {
      this.key = key ? undefined : newToken();
      this.emit<Command>('command', { type: 'offerSeat', key: this.key });
    };
    return html`
      ${button(key ? 'Cancel the move' : 'Move to another device', offer)}
      ${key && base ? html`<p class="soft">Whoever opens this takes your seat, so show it to your own device only.</p>${scannableLink(base, seatPath(room.code, key), 'Seat link')}` : nothing}
    `;
  }

  private renderResign(): TemplateResult | undefined {
    const { view } = this.room;
    const { match, game, players } = view;
    const canResign = match
      ? !match.over && players.length === 2
      : game.kind === 'mastermind' && game.status === 'playing';
    if (!canResign || !playsTheBoard(view)) return undefined;
    return button(match ? 'Resign' : 'Give up', () => {
      if (confirm(match ? 'Resign, and lose this match?' : 'Give up, and see the code?'))
        this.emit<Command>('command', { type: 'resign' });
    });
  }
}
