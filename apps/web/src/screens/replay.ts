import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fetchShareBase, type ShareBase } from '../device/share-base.ts';
import { PageElement } from '../element.ts';
import { topBar } from '../parts/top-bar.ts';
import '../review/finished-game.ts';
import { navigate, replayPath, roomPath } from '../routes.ts';

/** A finished game, at the address that it keeps for good. */
@customElement('replay-screen')
export class ReplayScreen extends PageElement {
  @property() code = '';
  @property({ type: Number }) number = 1;
  @state() private base?: ShareBase;

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    // If this fails, so does fetching the game, which says so.
    this.base = await fetchShareBase().catch(() => undefined);
  }

  protected override render(): TemplateResult {
    document.title = `${msg('Replay')} · Pegroom`;
    const { code, number, base } = this;
    return html`
      ${topBar(html`<a class="button quiet" href=${roomPath(code)}>${msg('Go to the room')}</a>`)}
      <main @review=${({ detail }: CustomEvent<number>) => navigate(replayPath(code, detail))}>
        <finished-game .code=${code} .number=${number} .base=${base}></finished-game>
      </main>
    `;
  }
}
