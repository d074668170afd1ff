import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { copyField } from '../device/clipboard.ts';
import { PageElement } from '../element.ts';
import './share-card.css';

@customElement('copy-field')
export class CopyField extends PageElement {
  @property() label = '';
  @property() text = '';

  @state() private copied?: { text: string; worked: boolean };
  @query('input') private field!: HTMLInputElement;

  protected override render(): TemplateResult {
    const { label, text } = this;
    const copied = this.copied?.text === text ? this.copied : undefined;
    const copy = (): void => {
      this.copied = { text, worked: copyField(this.field) };
    };
    return html`
      <div class="share-link">
        <input class="input" readonly aria-label=${label} .value=${text} />
        <button type="button" class="button" aria-live="polite" @click=${copy}>${copied?.worked ? msg('Copied') : msg('Copy')}</button>
      </div>
      ${copied?.worked === false ? html`<p class="soft" role="alert">${msg('The link is selected. Copy it from there.')}</p>` : nothing}
    `;
  }
}
