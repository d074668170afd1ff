import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';

const FAILED = html`<p class="narrow error" role="alert">This part could not be loaded. Check the connection, then reload the page.</p>`;

/** An element whose code is fetched only when it is first shown. Until then, it is empty. */
export function onDemand(load: () => Promise<unknown>, element: TemplateResult): TemplateResult {
  return html`${element}${guard([element.strings], () =>
    until(
      load().then(
        () => undefined,
        () => FAILED,
      ),
    ),
  )}`;
}
