import { msg, str } from '@lit/localize';
import { hasControls, isPlayerOrHost, newToken } from '@pegroom/client';
import { SEAT_KEY_MINUTES, type Settings } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import * as z from 'zod';
import type { ModeRoom, RoomContext } from '../../modes/mode.ts';
import { button } from '../../parts/button.ts';
import { PageElement } from '../../parts/element.ts';
import { checkField } from '../../parts/fields.ts';
import { isLocalCode, seatPath } from '../../parts/links.ts';
import { scannableLink } from '../../parts/share-card.ts';
import { optionalItem, PREFERENCES, type Preferences } from '../../parts/storage.ts';

declare module '../../parts/element.ts' {
  interface PageEvents {
    /** The sound has been switched on. */
    chime: undefined;
  }
}

/** The key in this tab's last link to its seat. The server keeps only a hash, so it could not show the link again. */
const SEAT_OFFER = optionalItem(
  'sessionStorage',
  'pegroom-seat-offer',
  z.object({ code: z.string(), key: z.string() }),
);

/** The card for what concerns this person alone: their preferences, moving their seat, and resigning. */
@customElement('seat-card')
export class SeatCard extends PageElement {
  @property({ attribute: false }) context!: RoomContext;
  @property({ attribute: false }) mode!: ModeRoom<Settings>;

  private expiry?: number;
  private awaitsLink = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.expiry);
  }

  protected override render(): TemplateResult | undefined {
    const { view } = this.context.room;
    const isSeated = view.you.id !== undefined;
    const isLocal = isLocalCode(this.context.room.code);
    const parts = [
      !isLocal &&
        this.mode.reminder &&
        isSeated &&
        !view.you.marks &&
        this.renderPreference('sound', msg('Chime on my turn')),
      !isLocal &&
        view.you.role !== 'student' &&
        !view.you.standing &&
        this.renderPreference('reactions', msg('Show reactions')),
      !isLocal && isSeated && view.you.role !== 'host' && !view.you.marks && this.renderMove(),
      this.renderResign(),
    ];
    if (!parts.some(Boolean)) return undefined;
    return html`
      <section class="card">
        <h2>${isSeated ? msg('Your seat') : msg('On this device')}</h2>
        ${parts.map((part) => part || nothing)}
      </section>
    `;
  }

  protected override updated(): void {
    clearTimeout(this.expiry);
    const { offerLeftMs } = this;
    if (offerLeftMs <= 0) return;
    this.expiry = window.setTimeout(() => this.requestUpdate(), offerLeftMs);
    if (this.awaitsLink) this.querySelector('section')?.scrollIntoView();
    this.awaitsLink = false;
  }

  /** For how much longer a link can take this seat. */
  private get offerLeftMs(): number {
    const { view, serverAheadMs } = this.context.room;
    return (view.you.offeredUntil ?? 0) - serverAheadMs - Date.now();
  }

  private renderPreference(name: keyof Preferences, label: string): TemplateResult {
    const { storage } = this.context;
    return checkField(label, storage.read(PREFERENCES)[name], (isOn) => {
      storage.write(PREFERENCES, { ...storage.read(PREFERENCES), [name]: isOn });
      if (name === 'sound' && isOn) this.emit('chime');
      this.requestUpdate();
    });
  }

  private renderMove(): TemplateResult | undefined {
    const { base, room, storage } = this.context;
    const [isOffered, kept] = [this.offerLeftMs > 0, storage.read(SEAT_OFFER)];
    const key = isOffered && kept?.code === room.code ? kept.key : undefined;
    const toggle = (): void => this.offer(isOffered ? undefined : newToken());
    return html`
      ${button(isOffered ? msg('Cancel the move') : msg('Move to another device'), toggle)}
      ${key && base ? html`<p class="soft">${msg(str`Whoever opens this takes your seat, so show it to your own device only. It lasts ${SEAT_KEY_MINUTES} minutes.`)}</p>${scannableLink(base, seatPath(room.code, key), msg('Seat link'))}` : nothing}
    `;
  }

  private offer(key: string | undefined): void {
    this.context.storage.write(SEAT_OFFER, key ? { code: this.context.room.code, key } : undefined);
    this.awaitsLink = key !== undefined;
    void this.context.send({ type: 'offerSeat', key });
  }

  private renderResign(): TemplateResult | undefined {
    const { view } = this.context.room;
    const resignation = this.mode.resignation(view);
    if (!resignation || !isPlayerOrHost(view) || !hasControls(view)) return undefined;
    return button(resignation.label, () => {
      if (!confirm(resignation.question)) return;
      scrollTo(0, 0);
      void this.context.send({ type: 'resign' });
    });
  }
}
