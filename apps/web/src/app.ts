import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { openDevice } from './device/device.ts';
import { PageElement } from './element.ts';
import { bestLanguage, type Language } from './language/languages.ts';
import { speak } from './language/speak.ts';
import { notice } from './parts/notice.ts';
import { onDemand } from './parts/on-demand.ts';
import { currentRoute, type Route } from './routes.ts';
import './screens/room/room-screen.ts';

/** After this long without its translation, the page begins in English. */
const TRANSLATION_PATIENCE_MS = 4000;

@customElement('pegroom-app')
export class PegroomApp extends PageElement {
  @state() private route: Route = currentRoute();
  @state() private hasLanguage = false;
  private readonly device = openDevice(window);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('popstate', () => {
      this.route = currentRoute();
    });
    void this.findLanguage();
  }

  protected override render(): TemplateResult | undefined {
    const keep = ({ detail }: CustomEvent<Language>): void => {
      this.device.language.value = detail;
    };
    return this.hasLanguage ? html`<div class="contents" @language=${keep}>${this.renderScreen()}</div>` : undefined;
  }

  private async findLanguage(): Promise<void> {
    const language = bestLanguage([this.device.language.value ?? '', ...navigator.languages]);
    await Promise.race([speak(language), new Promise((resolve) => setTimeout(resolve, TRANSLATION_PATIENCE_MS))]);
    this.hasLanguage = true;
  }

  private renderScreen(): TemplateResult {
    const { route, device } = this;
    switch (route.screen) {
      case 'home':
        return onDemand(import('./screens/home.ts'), html`<home-screen .device=${device}></home-screen>`);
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
        return onDemand(import('./screens/embed.ts'), html`<embed-screen .code=${route.code}></embed-screen>`);
      case 'lost':
        return notice(msg('There is no page here'), msg('Check the address, or start from the home page.'));
    }
  }
}
