import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PageElement } from '../element.ts';

const HURRY_SECONDS = 10;

/** "0:07", "12:30". */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Counts up from `since`, or down to `until`, both in this device's time. A countdown warns once, with `say`. */
@customElement('running-time')
export class RunningTime extends PageElement {
  @property({ attribute: false }) since?: number;
  @property({ attribute: false }) until?: number;
  private ticker?: number;
  private shown?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.ticker = window.setInterval(() => this.requestUpdate(), 250);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.ticker);
  }

  protected override render(): TemplateResult {
    const { seconds } = this;
    const isShort = this.until !== undefined && seconds <= HURRY_SECONDS;
    return html`<span role="timer" class="time ${isShort ? 'short' : ''}">${formatSeconds(seconds)}</span>`;
  }

  protected override updated(): void {
    const { seconds, shown = 0 } = this;
    if (this.until !== undefined && seconds <= HURRY_SECONDS && shown > HURRY_SECONDS)
      this.emit('say', seconds === 1 ? msg('1 second left.') : msg(str`${seconds} seconds left.`));
    this.shown = seconds;
  }

  private get seconds(): number {
    const { since = Date.now(), until = Date.now() } = this;
    return Math.max(0, Math.round((until - since) / 1000));
  }
}
