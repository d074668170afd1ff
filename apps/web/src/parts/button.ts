import { html, nothing, type TemplateResult } from 'lit';

interface ButtonOptions {
  readonly primary?: boolean;
  /** It stays focusable, so that a keyboard does not lose its place. */
  readonly disabled?: boolean;
  /** For a button that stays down. */
  readonly pressed?: boolean;
  /** For a button whose text is a symbol. */
  readonly label?: string;
}

export function button(text: string, onClick: () => void, options: ButtonOptions = {}): TemplateResult {
  const { primary = false, disabled = false, pressed, label } = options;
  return html`
    <button
      type="button"
      class="button ${primary ? 'primary' : ''} ${label ? 'symbol' : ''}"
      aria-disabled=${disabled}
      aria-pressed=${pressed ?? nothing}
      aria-label=${label ?? nothing}
      @click=${() => disabled || onClick()}
    >${text}</button>
  `;
}
