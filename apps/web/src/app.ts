import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { openDevice } from './device/device.ts';
import { PageElement } from './element.ts';
import { notice } from './parts/notice.ts';
import { onDemand } from './parts/on-demand.ts';
import { currentRoute, type Route } from './routes.ts';
import './screens/embed.ts';
import './screens/home.ts';
import './screens/room/room-screen.ts';

@customElement('pegroom-app')
export class PegroomApp extends PageElement {
  @state() private route: Route = currentRoute();
  private readonly device = openDevice(window);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('popstate', () => {
      this.route = currentRoute();
    });
  }

  protected override render(): TemplateResult {
    const { route, device } = this;
    switch (route.screen) {
      case 'home':
        return html`<home-screen .device=${device}></home-screen>`;
      case 'room':
        return html`${keyed(route.code, html`<room-screen .device=${device} .code=${route.code} .game=${route.game} .key=${route.key}></room-screen>`)}`;
      case 'settings':
        return onDemand(
          import('./screens/settings.ts'),
          html`${keyed(route.kind, html`<settings-screen .device=${device} .kind=${route.kind}></settings-screen>`)}`,
        );
      case 'replay':
        return onDemand(
          import('./screens/replay.ts'),
          html`<replay-screen .code=${route.code} .number=${route.game}></replay-screen>`,
        );
      case 'open':
        return onDemand(import('./screens/open-game.ts'), html`<open-screen></open-screen>`);
      case 'embed':
        return html`<embed-screen .code=${route.code}></embed-screen>`;
      case 'lost':
        return notice('There is no page here', 'Check the address, or start from the home page.');
    }
  }
}
