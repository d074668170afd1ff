import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { topBar } from './top-bar.ts';

/** A whole screen that says one thing and offers the way home. */
export function notice(title: string, text: string): TemplateResult {
  return html`
    ${topBar()}
    <main class="narrow">
      <div class="card">
        <div role="status"><h1>${title}</h1></div>
        <p>${text}</p>
        <a class="button primary" href="./">${msg('Go to the home page')}</a>
      </div>
    </main>
  `;
}
