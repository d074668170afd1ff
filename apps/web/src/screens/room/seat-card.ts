import { msg, str } from '@lit/localize';
import { hasControls, isPlayerOrHost, newToken, type Snapshot } from '@pegroom/client';
import { type Command, SEAT_KEY_MINUTES } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Device, Preferences } from '../../device/device.ts';
import type { ShareBase } from '../../device/share-base.ts';
import { PageElement } from '../../element.ts';
import { button } from '../../parts/button.ts';
import { checkField } from '../../parts/fields.ts';
import { scannableLink } from '../../parts/share-card.ts';
import { seatPath } from '../../routes.ts';

/** What concerns this person alone. `chime` goes out when the sound is switched on. */
@customElement('seat-card')
export class SeatCard extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  @property({ attribute: false }) base?: ShareBase;
  @property({ attribute: false }) preferences!: Device['preferences'];
  /** A function and not an event, because the card also revokes its key as it leaves the page. */
  @property({ attribute: false }) send!: (command: Command) => void;

  @state() private key?: string;
  private expiry?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.key) this.offer(undefined);
  }

  protected override willUpdate(): void {
    if (this.room.view.you.id === undefined) this.key = undefined;
  }

  protected override render(): TemplateResult {
    const { view } = this.room;
    const isSeated = view.you.id !== undefined;
    return html`
      <section class="card">
        <h2>${isSeated ? msg('Your seat') : msg('On this device')}</h2>
        ${view.match && isSeated ? this.renderPreference('sound', msg('Chime on my turn')) : nothing}
        ${view.you.role === 'student' ? nothing : this.renderPreference('reactions', msg('Show reactions'))}
        ${isSeated && view.you.role !== 'host' ? this.renderMove() : nothing} ${this.renderResign()}
      </section>
    `;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('key') && this.key) this.querySelector('section')?.scrollIntoView();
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
    const toggle = (): void => this.offer(key ? undefined : newToken());
    return html`
      ${button(key ? msg('Cancel the move') : msg('Move to another device'), toggle)}
      ${key && base ? html`<p class="soft">${msg(str`Whoever opens this takes your seat, so show it to your own device only. It lasts ${SEAT_KEY_MINUTES} minutes.`)}</p>${scannableLink(base, seatPath(room.code, key), msg('Seat link'))}` : nothing}
    `;
  }

  private offer(key: string | undefined): void {
    clearTimeout(this.expiry);
    this.key = key;
    this.send({ type: 'offerSeat', key });
    if (key) this.expiry = window.setTimeout(() => this.key && this.offer(undefined), 60_000 * SEAT_KEY_MINUTES);
  }

  private renderResign(): TemplateResult | undefined {
    const { view } = this.room;
    const { match, game, players } = view;
    const canResign = match
      ? !match.over && players.length === 2
      : game.kind === 'mastermind' && game.status === 'playing';
    if (!canResign || !isPlayerOrHost(view) || !hasControls(view)) return undefined;
    return button(match ? msg('Resign') : msg('Give up'), () => {
      if (!confirm(match ? msg('Resign, and lose this match?') : msg('Give up, and see the code?'))) return;
      scrollTo(0, 0);
      this.send({ type: 'resign' });
    });
  }
}
