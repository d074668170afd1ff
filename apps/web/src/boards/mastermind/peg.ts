import { colorOf, counted, type Feedback } from '@pegroom/core';
import { html, type TemplateResult } from 'lit';
import './peg.css';

/** A peg always carries its letter, so that nobody depends on its colour. */
export function peg(letter: string): TemplateResult {
  const { fill, ink } = colorOf(letter);
  return html`<span class="peg" aria-hidden="true" .style=${`--fill: ${fill}; color: ${ink}`}>${letter}</span>`;
}

export function hiddenPeg(): TemplateResult {
  return html`<span class="peg face-down" aria-hidden="true">?</span>`;
}

/** One small hole per peg: black first, then white, and the rest empty. */
export function feedbackPegs(pegs: number, { black, white }: Feedback): TemplateResult {
  const kindAt = (place: number): string => (place < black ? 'black' : place < black + white ? 'white' : '');
  return html`
    <span class="keys" aria-hidden="true" .style=${`--key-columns: ${Math.ceil(pegs / 2)}`}>
      ${Array.from({ length: pegs }, (_, place) => html`<span class="key ${kindAt(place)}" .style=${`--place: ${place}`}></span>`)}
    </span>
  `;
}

export function describeCode(code: string): string {
  return [...code].map((letter) => colorOf(letter).name).join(', ');
}

export function describeFeedback({ black, white }: Feedback): string {
  return black + white === 0 ? 'no pegs' : `${counted(black, 'black peg')} and ${counted(white, 'white peg')}`;
}
