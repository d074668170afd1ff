import { html, type TemplateResult } from 'lit';
import type { Geometry, Point } from './geometry.ts';
import './plate.css';

/** The wooden board, with its rim and its groove. */
export function plate({ width, height, edge, groove }: Geometry): TemplateResult {
  const clip = `clip-path: polygon(${edge.map(({ x, y }) => `${(100 * x) / width}% ${(100 * y) / height}%`).join()})`;
  const points = (line: readonly Point[]): string => line.map(({ x, y }) => `${x},${y}`).join(' ');
  return html`
    <div class="plate" aria-hidden="true">
      <div class="plate-side" .style=${clip}></div>
      <div class="plate-face wood" .style=${clip}>
        <svg viewBox="0 0 ${width} ${height}">
          <polygon class="rim-shade" points=${points(edge)} transform="translate(0 -0.03)" />
          <polygon class="rim-light" points=${points(edge)} transform="translate(0 0.03)" />
          <polygon class="groove-light" points=${points(groove)} transform="translate(0 0.03)" />
          <polygon class="groove" points=${points(groove)} />
          <polygon class="groove-floor" points=${points(groove)} transform="translate(0 0.035)" />
        </svg>
      </div>
    </div>
  `;
}
