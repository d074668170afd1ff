import { msg } from '@lit/localize';
import {
  awaitedCode,
  commandFor,
  hasFreeSeat,
  headlineOf,
  playsTheBoard,
  type Snapshot,
  studentTask,
} from '@pegroom/client';
import type { Command, Reaction, View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Device } from '../../device/device.ts';
import type { SavedSeat } from '../../device/seats.ts';
import { fetchShareBase, type ShareBase } from '../../device/share-base.ts';
import { PageElement } from '../../element.ts';
import { translateRefusal } from '../../language/refusals.ts';
import { liveOnDemand } from '../../parts/on-demand.ts';
import { topBar } from '../../parts/top-bar.ts';
import { navigate, type RoomPage, roomPath } from '../../routes.ts';
import { describeChange } from './announce.ts';
import { Attention } from './attention.ts';
import { Connection } from './connection.ts';
import './door.ts';
import { linkState, outsideNotice } from './link-state.ts';
import { panel } from './panel.ts';
import { ReactionDrift } from './reactions.ts';
import { Voice } from './voice.ts';
import './room-table.ts';
import './room-screen.css';

@customElement('room-screen')
export class RoomScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @property() code = '';
  /** The seat stays connected behind it. */
  @property({ attribute: false }) page?: RoomPage;
  /** A key that moves someone's seat to this device. */
  @property({ attribute: false }) key?: string;

  @state() private shareBase?: ShareBase;

  private readonly connection = new Connection(this);
  private readonly attention = new Attention(this);
  private readonly drift = new ReactionDrift(this);
  private readonly voice = new Voice(this);
  private lastView?: View;
  private wasLive = false;
  private cameFromTable = false;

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
    if (this.lastView) this.voice.announce(describeChange(this.lastView, room.view));
    if (this.lastView && this.page) this.callBack(this.lastView, room.view);
    this.attention.follow(this.lastView, room.view);
    this.device.bests.consider(room.view);
    this.lastView = room.view;
  }

  protected override render(): TemplateResult {
    const { status, room } = this.connection.state;
    if (!room || status === 'ended') return outsideNotice(this.code, this.connection.state);
    if (this.connection.isAtDoor || this.key) return this.renderDoor(room);
    return html`
      <div
        @command=${({ detail }: CustomEvent<Command>) => this.send(detail)}
        @page=${({ detail }: CustomEvent<RoomPage | null>) => this.open(detail ?? undefined)}
        @react=${({ detail }: CustomEvent<Reaction>) => this.voice.heed(this.connection.client?.react(detail))}
        @chime=${() => this.attention.chime.play()}
        @remark=${({ detail }: CustomEvent<string>) => this.voice.showRemark(detail)}
        @say=${({ detail }: CustomEvent<string>) => this.voice.say(detail)}
      >
        ${topBar(html`${linkState(this.connection.state)} ${this.renderWaysOut(room)}`)}
        <main>
          ${this.page ? this.renderPage(room, this.page) : this.renderRoom(room)}
          <p class="spoken" aria-live="polite" aria-atomic="true">${this.voice.announcement}</p>
        </main>
      </div>
    `;
  }

  /** Nobody may run out of time unawares, behind a review. */
  protected override updated(): void {
    const view = this.connection.state.room?.view;
    if (this.page && view?.match && view.deadline && awaitedCode(view)) {
      navigate(roomPath(this.code), 'replaceState');
      this.voice.showRemark(msg('Your clock is running. The review can wait until the round is over.'));
    }
  }

  /** Nor may a student miss the teacher's next task. */
  private callBack(before: View, after: View): void {
    const hasNewTask = studentTask(after) && studentTask(after) !== studentTask(before);
    if (hasNewTask || (this.page === 'my-game' && !after.lesson?.boards)) this.open(undefined);
  }

  private renderDoor(room: Snapshot): TemplateResult {
    const { connection, key } = this;
    const watch = (): void => {
      connection.watch();
      this.dropKey();
    };
    return html`
      ${topBar(linkState(this.connection.state))}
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
      ${connection.seatLoss ? html`<p class="call" role="status">${translateRefusal(connection.seatLoss)} ${msg('Here you are watching.')}</p>` : nothing}
      <div class="room">
        <room-table class="table felt" .room=${room} .device=${device} .pending=${connection.state.pending} .remark=${this.voice.remark}></room-table>
        ${panel(room, { base, device, send: (command) => this.send(command), open: (page) => this.open(page), deleteRoom: () => this.voice.heed(connection.client?.delete()) })}
      </div>
      ${this.drift.render()}
    `;
  }

  private renderPage({ view }: Snapshot, page: RoomPage): TemplateResult {
    if (typeof page !== 'number')
      return liveOnDemand(
        'class-page',
        () => import('../class/class-page.ts'),
        html`<class-page .page=${page} .view=${view} .client=${this.connection.client}></class-page>`,
      );
    const turn = ({ detail }: CustomEvent<number>): void => this.open(detail);
    return html`
      ${view.match && awaitedCode(view) ? html`<p class="call">${msg('The match goes on.')} ${headlineOf(view)}.</p>` : nothing}
      ${liveOnDemand(
        'finished-game',
        () => import('../../review/finished-game.ts'),
        html`<finished-game .code=${view.watchCode} .number=${page} .base=${this.shareBase} @review=${turn}></finished-game>`,
      )}
    `;
  }

  private renderWaysOut({ code, view }: Snapshot): TemplateResult {
    const way = (text: string, go: () => void): TemplateResult =>
      html`<button type="button" class="button quiet" @click=${go}>${text}</button>`;
    if (this.page) return way(msg('Back to the game'), () => this.open(undefined));
    const canSit = view.you.role === 'spectator' && code !== view.watchCode && hasFreeSeat(view);
    return html`${canSit ? way(msg('Join in'), () => this.connection.showDoor(true)) : nothing} ${way(msg('Leave'), () => this.leave(view))}`;
  }

  private send(command: Command): Promise<boolean> {
    const { client } = this.connection;
    const view = client?.state.room?.view;
    // If the other player asked for the next round first, it has begun all the same.
    const harmless = command.type === 'nextRound' ? 'stale' : undefined;
    return this.voice.heed(view && client.send(commandFor(view, command)), harmless);
  }

  private dropKey(): void {
    if (this.key) navigate(roomPath(this.code), 'replaceState');
  }

  /** Leaving the table is one step in the browser's history, however many pages follow. */
  private open(page: RoomPage | undefined): void {
    const goesBack = !page && this.cameFromTable;
    this.cameFromTable = page !== undefined && (this.cameFromTable || !this.page);
    if (goesBack) history.back();
    else navigate(roomPath(this.code, page), this.page ? 'replaceState' : 'pushState');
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
