import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ShareBase } from '../device/share-base.ts';
import { roomPath } from '../routes.ts';
import './copy-field.ts';
import { qrCode } from './qr-code.ts';
import './share-card.css';

/** A link two ways: to scan and to paste. */
export function scannableLink(base: ShareBase, path: string, label: string): TemplateResult {
  const link = base.url + path;
  return html`
    ${guard([link], () => qrCode(link, `${label} as a QR code`))}
    <copy-field .label=${label} .text=${link}></copy-field>
    ${base.isLocalOnly ? html`<p class="soft">This server is on no network, so the link works on its own computer only.</p>` : nothing}
  `;
}

/** A room's code, to type as well. */
export function shareCard(base: ShareBase, code: string, label: string): TemplateResult {
  return html`
    <div class="share-card">
      <p class="share-address">Go to <strong>${base.url.replace(/^http:\/\/|\/$/g, '')}</strong> and enter</p>
      <p class="share-code" translate="no">${code.slice(0, 3)} ${code.slice(3)}</p>
      ${scannableLink(base, roomPath(code), label)}
    </div>
  `;
}
