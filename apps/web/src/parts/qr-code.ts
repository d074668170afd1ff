import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** Always dark on white, in either theme: cameras expect it. */
export function qrCode(text: string, label: string): TemplateResult {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`
    <svg class="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${squares.join('')} fill="#17120d" />
    </svg>
  `;
}
