import { updateWhenLocaleChanges } from '@lit/localize';
import { deepEquals } from '@lit/task/deep-equals.js';
import { LitElement } from 'lit';

/** Renders without a shadow root, so that labels, live regions and the stylesheets reach across components. */
export class PageElement extends LitElement {
  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** For what takes the place of the control that opened it, so that a keyboard does not start again from the top. */
  protected focusHeading(): void {
    const heading = this.querySelector('h1');
    heading?.setAttribute('tabindex', '-1');
    heading?.focus({ preventScroll: true });
  }

  protected emit<Detail>(type: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/** Templates and rejoins build values afresh, so being a new object does not make a value new. */
export function differs(before: unknown, after: unknown): boolean {
  return !deepEquals(before, after);
}
