import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';

function failure(): TemplateResult {
  return html`<p class="narrow error" role="alert">${msg('This part could not be loaded. Check the connection, then reload the page.')}</p>`;
}

function show(content: TemplateResult | Promise<TemplateResult>): TemplateResult {
  return html`${until(content)}`;
}

/** Shows an element once its code has been fetched. */
export function onDemand(code: Promise<unknown>, element: TemplateResult): TemplateResult {
  return show(code.then(() => element, failure));
}

/** The same for an element in play: once `tag` is defined, its properties reach it without a wait. */
export function liveOnDemand(tag: string, load: () => Promise<unknown>, element: TemplateResult): TemplateResult {
  return customElements.get(tag) ? show(element) : onDemand(load(), element);
}
