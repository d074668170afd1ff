import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';

const FAILED = html`<p class="narrow error" role="alert">This part could not be loaded. Check the connection, then reload the page.</p>`;

/** Shows an element once its code has been fetched. */
export function onDemand(code: Promise<unknown>, element: TemplateResult): TemplateResult {
  return html`${until(
    code.then(
      () => element,
      () => FAILED,
    ),
  )}`;
}
