import { updateWhenLocaleChanges } from '@lit/localize';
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

  protected emit<Detail>(type: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/** Views are copied on every patch, so being a new object does not make a value new. */
export function differs(before: unknown, after: unknown): boolean {
  return JSON.stringify(before) !== JSON.stringify(after);
}
