import type { Snapshot } from '@pegroom/client';
import type { Command, View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { SavedSeat, Seats } from '../../device/seats.ts';
import { fetchShareBase, type ShareBase } from '../../device/share-base.ts';
import { PageElement } from '../../element.ts';
import { notice } from '../../parts/notice.ts';
import { topBar } from '../../parts/top-bar.ts';
import { navigate } from '../../routes.ts';
import { DEFAULT_NAME } from '../room-kinds.ts';
import { RoomOpener } from '../room-opener.ts';
import { describeChange } from './announce.ts';
import { Connection } from './connection.ts';
import './door.ts';
import { panel } from './panel.ts';
import './room-table.ts';
import { hasFreeSeat, headlineOf, playsTheBoard } from '@pegroom/client';
import './room-screen.css';

const REMARK_MS = 5000;

@customElement('room-screen')
export class RoomScreen extends PageElement {
  @property({ attribute: false }) seats!: Seats;
  @property() code = '';

  @state() private shareBase?: ShareBase;
  @state() private remark = '';
  @state() private announcement = '';

  private readonly connection = new Connection(this);
  private readonly opener = new RoomOpener(this);
  private lastView?: View;
  private wasLive = false;
  private remarkTimer?: number;

  protected override willUpdate(): void {
    const { status, room } = this.connection.state;
    // On every reconnection, since a laptop that moved to another network has a new address.
    if (status === 'live' && !this.wasLive) void this.refreshShareBase();
    this.wasLive = status === 'live';
    if (!room || room.view === this.lastView) return;
    this.announcement = (this.lastView && describeChange(this.lastView, room.view)) || this.announcement;
    this.lastView = room.view;
    document.title = `${headlineOf(room.view)} · Pegroom`;
  }

  protected override render(): TemplateResult {
    const { status, room, error } = this.connection.state;
    if (error?.code === 'no_such_room') {
      return room
        ? notice('This room is gone', 'The server no longer has it.')
        : notice(
            'There is no such room',
            `No room has the code ${this.code}. Check the code, or ask for the link again.`,
          );
    }
    if (status === 'ended') return notice('This room cannot be opened', error?.message ?? '');
    if (!room)
      return notice(
        'Connecting…',
        status === 'reconnecting' ? 'The server is out of reach. Still trying.' : `Room ${this.code}`,
      );
    return this.connection.isAtDoor ? this.renderDoor(room) : this.renderRoom(room);
  }

  private renderDoor(room: Snapshot): TemplateResult {
    const { connection } = this;
    return html`
      ${topBar(this.renderLinkState())}
      <main class="narrow">
        <room-door
          .room=${room}
          .known=${connection.knownSeats}
          .problem=${connection.doorProblem}
          @resume=${({ detail }: CustomEvent<SavedSeat>) => connection.resume(detail)}
          @sit=${({ detail }: CustomEvent<string>) => connection.sit(detail)}
          @watch=${() => connection.watch()}
        ></room-door>
      </main>
    `;
  }

  private renderRoom(room: Snapshot): TemplateResult {
    const { view } = room;
    const canSit = view.you.role === 'spectator' && room.code !== view.watchCode && hasFreeSeat(view);
    return html`
      ${topBar(html`
        ${this.renderLinkState()}
        ${canSit ? html`<button type="button" class="button quiet" @click=${() => this.connection.showDoor(true)}>Join in</button>` : nothing}
        <button type="button" class="button quiet" @click=${() => this.leave(view)}>Leave</button>
      `)}
      <main class="room">
        <room-table
          class="felt"
          .room=${room}
          .pending=${this.connection.state.pending}
          .remark=${this.opener.problem ?? this.remark}
          @command=${({ detail }: CustomEvent<Command>) => this.send(detail)}
          @again=${() => this.opener.open(view.you.name ?? DEFAULT_NAME, view.settings)}
          @remark=${({ detail }: CustomEvent<string>) => this.showRemark(detail)}
          @say=${({ detail }: CustomEvent<string>) => {
            this.showRemark('');
            this.announcement = detail;
          }}
        ></room-table>
        ${panel(room, this.shareBase)}
        <p class="spoken" aria-live="polite" aria-atomic="true">${this.announcement}</p>
      </main>
    `;
  }

  private renderLinkState(): TemplateResult {
    const { status, pending } = this.connection.state;
    return html`
      <span role="status">${status === 'live' ? nothing : html`<span class="link-state lost">Reconnecting…</span>`}</span>
      ${status === 'live' && pending.length > 0 ? html`<span class="link-state sending">Sending…</span>` : nothing}
    `;
  }

  private async send(command: Command): Promise<void> {
    this.showRemark('');
    const ack = await this.connection.send(command);
    // If the other player asked for the next round first, it has begun all the same.
    if (ack?.ok === false && !(command.type === 'nextRound' && ack.error.code === 'stale'))
      this.showRemark(ack.error.message);
  }

  private showRemark(text: string): void {
    clearTimeout(this.remarkTimer);
    this.remark = text;
    if (text) this.remarkTimer = window.setTimeout(() => this.showRemark(''), REMARK_MS);
  }

  private async refreshShareBase(): Promise<void> {
    // If this fails the connection is down too, and coming back up tries again.
    this.shareBase = await fetchShareBase().catch(() => this.shareBase);
  }

  private leave(view: View): void {
    const hasMuchToLose = playsTheBoard(view) && !view.match?.over;
    if (hasMuchToLose && !confirm('Leave for good? This device will forget your seat, and nobody else can take it.'))
      return;
    this.seats.leave(this.code);
    navigate('./');
  }
}
