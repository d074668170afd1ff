import { msg, str } from '@lit/localize';
import { awaitedCode, hasFreeSeat, headlineOf, playsTheBoard, type Snapshot } from '@pegroom/client';
import type { Command, Reaction, View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Device } from '../../device/device.ts';
import type { SavedSeat } from '../../device/seats.ts';
import { fetchShareBase, type ShareBase } from '../../device/share-base.ts';
import { PageElement } from '../../element.ts';
import { translateRefusal } from '../../language/refusals.ts';
import { notice } from '../../parts/notice.ts';
import { onDemand } from '../../parts/on-demand.ts';
import { topBar } from '../../parts/top-bar.ts';
import { navigate, roomPath } from '../../routes.ts';
import { describeChange } from './announce.ts';
import { Attention } from './attention.ts';
import { Connection } from './connection.ts';
import './door.ts';
import { panel } from './panel.ts';
import { ReactionDrift } from './reactions.ts';
import './room-table.ts';
import './room-screen.css';

const REMARK_MS = 5000;

@customElement('room-screen')
export class RoomScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @property() code = '';
  /** The finished game under review. The seat stays connected meanwhile. */
  @property({ attribute: false }) game?: number;
  /** A key that moves someone's seat to this device. */
  @property({ attribute: false }) key?: string;

  @state() private shareBase?: ShareBase;
  @state() private remark = '';
  @state() private announcement = '';

  private readonly connection = new Connection(this);
  private readonly attention = new Attention(this);
  private readonly drift = new ReactionDrift(this);
  private lastView?: View;
  private wasLive = false;
  private cameFromTable = false;
  private remarkTimer?: number;

  onReaction(reaction: Reaction): void {
    if (this.device.preferences.value.reactions) this.drift.add(reaction);
  }

  onSeated(): void {
    this.dropKey();
  }

  protected override willUpdate(): void {
    const { status, room } = this.connection.state;
    // On every reconnection, since a laptop that moved to another network has a new address.
    if (status === 'live' && !this.wasLive) void this.refreshShareBase();
    this.wasLive = status === 'live';
    if (!room || room.view === this.lastView) return;
    this.announcement = (this.lastView && describeChange(this.lastView, room.view)) || this.announcement;
    this.attention.follow(this.lastView, room.view);
    this.device.bests.consider(room.view);
    this.lastView = room.view;
  }

  protected override render(): TemplateResult {
    const { status, room, error } = this.connection.state;
    if (error?.code === 'no_such_room') {
      return room
        ? notice(msg('This room is gone'), msg('The server no longer has it.'))
        : notice(
            msg('There is no such room'),
            msg(str`No room has the code ${this.code}. Check the code, or ask for the link again.`),
          );
    }
    if (status === 'ended') return notice(msg('This room cannot be opened'), error ? translateRefusal(error) : '');
    if (!room)
      return notice(
        msg('Connecting…'),
        status === 'reconnecting' ? msg('The server is out of reach. Still trying.') : msg(str`Room ${this.code}`),
      );
    if (this.connection.isAtDoor || this.key) return this.renderDoor(room);
    return html`
      <div
        @command=${({ detail }: CustomEvent<Command>) => this.send(detail)}
        @review=${({ detail }: CustomEvent<number>) => this.review(detail)}
        @react=${({ detail }: CustomEvent<Reaction>) => this.react(detail)}
        @chime=${() => this.attention.chime.play()}
        @remark=${({ detail }: CustomEvent<string>) => this.showRemark(detail)}
        @say=${this.say}
      >
        ${topBar(html`${this.renderLinkState()} ${this.renderWaysOut(room)}`)}
        <main>
          ${this.game ? this.renderReview(room, this.game) : this.renderRoom(room)}
          <p class="spoken" aria-live="polite" aria-atomic="true">${this.announcement}</p>
        </main>
      </div>
    `;
  }

  /** Nobody may run out of time unawares, behind a review. */
  protected override updated(): void {
    const view = this.connection.state.room?.view;
    if (this.game && view?.deadline && awaitedCode(view)) {
      navigate(roomPath(this.code), 'replaceState');
      this.showRemark(msg('Your clock is running. The review can wait until the round is over.'));
    }
  }

  private renderDoor(room: Snapshot): TemplateResult {
    const { connection, key } = this;
    const watch = (): void => {
      connection.watch();
      this.dropKey();
    };
    return html`
      ${topBar(this.renderLinkState())}
      <main class="narrow">
        <room-door
          .room=${room}
          .known=${connection.knownSeats}
          .hasKey=${key !== undefined}
          .problem=${connection.doorProblem && translateRefusal(connection.doorProblem)}
          @resume=${({ detail }: CustomEvent<SavedSeat>) => connection.resume(detail)}
          @sit=${({ detail }: CustomEvent<string>) => connection.sit(detail)}
          @take=${() => key && connection.takeOver(key)}
          @watch=${watch}
        ></room-door>
      </main>
    `;
  }

  private renderRoom(room: Snapshot): TemplateResult {
    const { device, connection, shareBase: base } = this;
    return html`
      ${connection.hasSeatMoved ? html`<p class="call" role="status">${msg('Your seat has moved to another device. Here you are watching.')}</p>` : nothing}
      <div class="room">
        <room-table class="table felt" .room=${room} .device=${device} .pending=${connection.state.pending} .remark=${this.remark}></room-table>
        ${panel(room, { base, device, send: (command) => this.send(command), review: (game) => this.review(game) })}
      </div>
      ${this.drift.render()}
    `;
  }

  private renderReview({ view }: Snapshot, game: number): TemplateResult {
    return html`
      ${view.match && awaitedCode(view) ? html`<p class="call">${msg('The match goes on.')} ${headlineOf(view)}.</p>` : nothing}
      ${onDemand(
        import('../../review/finished-game.ts'),
        html`<finished-game .code=${view.watchCode} .number=${game} .base=${this.shareBase}></finished-game>`,
      )}
    `;
  }

  private renderWaysOut({ code, view }: Snapshot): TemplateResult {
    const way = (text: string, go: () => void): TemplateResult =>
      html`<button type="button" class="button quiet" @click=${go}>${text}</button>`;
    if (this.game) return way(msg('Back to the game'), () => this.review(undefined));
    const canSit = view.you.role === 'spectator' && code !== view.watchCode && hasFreeSeat(view);
    return html`${canSit ? way(msg('Join in'), () => this.connection.showDoor(true)) : nothing} ${way(msg('Leave'), () => this.leave(view))}`;
  }

  private renderLinkState(): TemplateResult {
    const { status, pending } = this.connection.state;
    return html`
      <span role="status">${status === 'live' ? nothing : html`<span class="link-state lost">${msg('Reconnecting…')}</span>`}</span>
      ${status === 'live' && pending.length > 0 ? html`<span class="link-state sending">${msg('Sending…')}</span>` : nothing}
    `;
  }

  private async send(command: Command): Promise<void> {
    this.showRemark('');
    const ack = await this.connection.send(command);
    // If the other player asked for the next round first, it has begun all the same.
    if (ack?.ok === false && !(command.type === 'nextRound' && ack.error.code === 'stale'))
      this.showRemark(translateRefusal(ack.error));
  }

  private async react(reaction: Reaction): Promise<void> {
    const ack = await this.connection.react(reaction);
    if (ack?.ok === false) this.showRemark(translateRefusal(ack.error));
  }

  private dropKey(): void {
    if (this.key) navigate(roomPath(this.code), 'replaceState');
  }

  /** A review is one step in the browser's history, however many games it goes through. */
  private review(game: number | undefined): void {
    const goesBack = !game && this.cameFromTable;
    this.cameFromTable = game !== undefined && (this.cameFromTable || !this.game);
    if (goesBack) history.back();
    else navigate(roomPath(this.code, game), this.game ? 'replaceState' : 'pushState');
  }

  private say({ detail }: CustomEvent<string>): void {
    this.showRemark('');
    this.announcement = detail;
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
    if (
      hasMuchToLose &&
      !confirm(msg('Leave for good? This device will forget your seat, and nobody else can take it.'))
    )
      return;
    this.device.seats.leave(this.code);
    navigate('./');
  }
}
