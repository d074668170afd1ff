import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Seats } from './device/seats.ts';
import { PageElement } from './element.ts';
import { notice } from './parts/notice.ts';
import { currentRoute, type Route } from './routes.ts';
import './screens/home.ts';
import './screens/room/room-screen.ts';
import './screens/settings.ts';

@customElement('pegroom-app')
export class PegroomApp extends PageElement {
  @state() private route: Route = currentRoute();
  private readonly seats = new Seats(window);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('popstate', () => {
      this.route = currentRoute();
    });
  }

  protected override render(): TemplateResult {
    const { route, seats } = this;
    switch (route.screen) {
      case 'home':
        return html`<home-screen .seats=${seats}></home-screen>`;
      case 'settings':
        return html`${keyed(route.kind, html`<settings-screen .seats=${seats} .kind=${route.kind}></settings-screen>`)}`;
      case 'room':
        return html`${keyed(route.code, html`<room-screen .seats=${seats} .code=${route.code}></room-screen>`)}`;
      case 'lost':
        return notice('There is no page here', 'Check the address, or start from the home page.');
    }
  }
}
