import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { ShareBase } from '../device/share-base.ts';
import { roomPath } from '../routes.ts';
import './copy-field.ts';
import { liveOnDemand } from './on-demand.ts';
import './share-card.css';

/** A link two ways: to scan and to paste. */
export function scannableLink(base: ShareBase, path: string, label: string): TemplateResult {
  const link = base.url + path;
  return html`
    ${liveOnDemand('qr-code', () => import('./qr-code.ts'), html`<qr-code class="contents" .text=${link} .label=${msg(str`${label} as a QR code`)}></qr-code>`)}
    <copy-field .label=${label} .text=${link}></copy-field>
    ${base.isLocalOnly ? html`<p class="soft">${msg('This server is on no network, so the link works on its own computer only.')}</p>` : nothing}
  `;
}

/** A room's code, to type as well. */
export function shareCard(base: ShareBase, code: string, label: string): TemplateResult {
  const address = base.url.replace(/^http:\/\/|\/$/g, '');
  return html`
    <div class="share-card">
      <p class="share-address">${msg(html`Go to <strong>${address}</strong> and enter`)}</p>
      <p class="share-code" translate="no">${code.slice(0, 3)} ${code.slice(3)}</p>
      ${scannableLink(base, roomPath(code), label)}
    </div>
  `;
}
