import type { Jump } from '@pegroom/core';
import { html, svg, type TemplateResult } from 'lit';
import type { Geometry } from './geometry.ts';

export interface Arrow extends Jump {
  /** A mistake is drawn broken, so that it differs in more than colour. */
  readonly kind: 'best' | 'played' | 'mistake';
}

/** Pointing right, from one cell's centre to the centre two cells on. */
const WHOLE = 'M0 -.09H1.5V-.26L2.05 0L1.5 .26V.09H0Z';
const BROKEN = 'M0 -.09H.36V.09H0ZM.56 -.09H.92V.09H.56ZM1.12 -.09H1.5V-.26L2.05 0L1.5 .26V.09H1.12Z';

export function jumpArrows({ width, height, centerOf }: Geometry, arrows: readonly Arrow[]): TemplateResult {
  const draw = ({ from, to, kind }: Arrow): TemplateResult => {
    const [tail, head] = [centerOf(from), centerOf(to)];
    const degrees = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
    return svg`<path class=${kind} d=${kind === 'mistake' ? BROKEN : WHOLE} transform="translate(${tail.x} ${tail.y}) rotate(${degrees})" />`;
  };
  return html`<svg class="jump-arrows" viewBox="0 0 ${width} ${height}" aria-hidden="true">${arrows.map(draw)}</svg>`;
}
