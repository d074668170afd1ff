import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { copyField } from '../device/clipboard.ts';
import type { ShareBase } from '../device/share-base.ts';
import { PageElement } from '../element.ts';
import { roomPath } from '../routes.ts';
import { qrCode } from './qr-code.ts';
import './share-card.css';

/** One code three ways: to type, to scan and to paste. */
@customElement('share-card')
export class ShareCard extends PageElement {
  @property({ attribute: false }) base!: ShareBase;
  @property() code = '';
  /** "Invite link" or "Watch link". */
  @property() label = '';

  @state() private copied?: { link: string; worked: boolean };
  @query('input') private field!: HTMLInputElement;

  protected override render(): TemplateResult {
    const { base, code, label } = this;
    const link = base.url + roomPath(code);
    const copied = this.copied?.link === link ? this.copied : undefined;
    const copy = (): void => {
      this.copied = { link, worked: copyField(this.field) };
    };
    return html`
      <p class="share-address">Go to <strong>${base.url.replace(/^http:\/\/|\/$/g, '')}</strong> and enter</p>
      <p class="share-code" translate="no">${code.slice(0, 3)} ${code.slice(3)}</p>
      ${guard([link], () => qrCode(link, `${label} as a QR code`))}
      <div class="share-link">
        <input class="input" readonly aria-label=${label} .value=${link} />
        <button type="button" class="button" aria-live="polite" @click=${copy}>${copied?.worked ? 'Copied' : 'Copy'}</button>
      </div>
      ${copied?.worked === false ? html`<p class="soft" role="alert">The link is selected. Copy it from there.</p>` : nothing}
      ${base.isLocalOnly ? html`<p class="soft">This server is on no network, so the link works on its own computer only.</p>` : nothing}
    `;
  }
}
