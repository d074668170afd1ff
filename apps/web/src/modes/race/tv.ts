import { msg } from '@lit/localize';
import { headlineOf, type Snapshot } from '@pegroom/client';
import type { RaceView } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { gameUi } from '../../games/index.ts';
import { PageElement } from '../../parts/element.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { roomPath, ShareAddress } from '../../parts/links.ts';
import { RoomViewer } from '../../parts/room-viewer.ts';
import { addressAndCode } from '../../parts/share-card.ts';
import { connectionNotice, connectionStatus, notice, topBar } from '../../parts/top-bar.ts';
import { boards, countdown, lobby, podium, progress, standingsTable } from './field.ts';
import { describeStage, raceNotice } from './words.ts';
import '../../parts/qr-code.ts';
import '../../parts/big-screen.css';
import './tv.css';

/** A race on the big screen. It is a spectator, and invites others only if it was opened with the room's own code. */
@customElement('tv-screen')
export class TvScreen extends PageElement {
  @property() code = '';

  private readonly viewer = new RoomViewer(this);
  private readonly address = new ShareAddress(this, () => this.viewer.state?.status === 'live');

  override connectedCallback(): void {
    super.connectedCallback();
    this.viewer.connect({ code: this.code, as: 'spectator' });
  }

  protected override render(): TemplateResult | undefined {
    const { state } = this.viewer;
    if (!state) return undefined;
    const { room } = state;
    if (!room || state.status === 'ended') return connectionNotice(this.code, state);
    const { race, game } = room.view;
    if (!race) return notice(msg('This room cannot be opened'), msg('This screen shows races only.'));
    document.title = `${headlineOf(room.view)} · Pegroom`;
    return whenLoaded(
      [gameUi(game).room],
      () => html`${topBar(connectionStatus(state))} ${this.renderRace(room, race)}`,
    );
  }

  private renderRace(room: Snapshot, race: RaceView): TemplateResult {
    const { view, serverAheadMs } = room;
    const { status, over, standings } = race;
    const clock =
      status === 'playing' &&
      view.deadline !== undefined &&
      html`<running-time .until=${view.deadline - serverAheadMs} .stopped=${this.viewer.state?.status !== 'live'}></running-time>`;
    const fields = {
      waiting: () => lobby(room),
      playing: () => progress(room, 'racers'),
      ended: () => (over && podium(room)) || boards(room),
    };
    const lines = new Set([describeStage(view), raceNotice(view, true)]);
    return html`
      <main class="big-screen tv felt ${status}">
        <div class="tv-race">
          <div class="standing">
            <h1>${headlineOf(view)} ${clock || nothing}</h1>
            <p>${[...lines].filter(Boolean).join(' · ')}</p>
          </div>
          ${status === 'playing' ? nothing : countdown(room)}
          <div class="race-field">${fields[status]()}</div>
        </div>
        <div class="tv-side">
          ${standings.some(({ points }) => points > 0) ? standingsTable(room) : nothing}
          ${this.renderInvitation(room)}
        </div>
      </main>
    `;
  }

  private renderInvitation({ code, view }: Snapshot): TemplateResult | undefined {
    const { base } = this.address;
    if (!base || code === view.watchCode) return undefined;
    return html`
      <section class="tv-invitation" aria-label=${msg('Invite players')}>
        <div>${addressAndCode(base, code)}</div>
        <qr-code class="contents" .text=${base.url + roomPath(code)} .label=${msg('Invite link')}></qr-code>
      </section>
    `;
  }
}
