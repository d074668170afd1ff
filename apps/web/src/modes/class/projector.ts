import { msg } from '@lit/localize';
import { headlineOf, type RoomState, type Snapshot } from '@pegroom/client';
import { countMoves } from '@pegroom/core';
import { recordOf, type View } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import * as z from 'zod';
import type { Content } from '../../games/game.ts';
import { gameUi } from '../../games/index.ts';
import { PageElement } from '../../parts/element.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { projectorPath, roomPath, ShareAddress } from '../../parts/links.ts';
import { RoomViewer } from '../../parts/room-viewer.ts';
import { addressAndCode } from '../../parts/share-card.ts';
import { type DeviceStorage, optionalItem } from '../../parts/storage.ts';
import { connectionNotice, connectionStatus, notice, topBar } from '../../parts/top-bar.ts';
import { classBoard, leaderboard, spotlightCaption } from './class-board.ts';
import { onClicker } from './clicker.ts';
import { describeClassSize, describeStep, isInUse, lessonDetail } from './detail.ts';
import { questionBoard } from './question.ts';
import { teamBoards } from './teams.ts';
import '../../parts/running-time.ts';
import '../../parts/qr-code.ts';
import '../../parts/big-screen.css';
import './projector.css';

/** How many names are listed before play begins, and how many beside a game. */
const MOST_NAMES = 60;
const MOST_LATECOMERS = 3;

/** The key that this tab came with. It must not stay in an address that the class can see. */
const PROJECTOR_KEY = optionalItem('sessionStorage', 'pegroom-projector', z.string());

/** The newest come first, so each student sees theirs arrive. */
function newestNames({ students = {} }: View, most: number): TemplateResult {
  const names = Object.values(students).slice(-most).reverse();
  return html`<ul class="names" aria-label=${msg('Students')}>${names.map(({ name }) => html`<li><bdi>${name}</bdi></li>`)}</ul>`;
}

/** A class on the big screen: how to get in, and then the board. It has no controls, and the server sends it no secret. */
@customElement('projector-screen')
export class ProjectorScreen extends PageElement {
  @property({ attribute: false }) storage!: DeviceStorage;
  @property() code = '';
  @property({ attribute: false }) key?: string;

  private readonly viewer = new RoomViewer(this);
  private readonly address = new ShareAddress(this, () => this.viewer.state?.status === 'live');

  /** Once students have seen a move, the board stays large, even when it is fresh. Moves before any student joined do not count. */
  private hasBegun = false;
  /** The round in which this screen first saw the present teams. */
  private teamsMadeIn?: number;

  constructor() {
    super();
    this.addController(onClicker(() => this.code));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || (changed.has('key') && this.key)) this.connect();
    const view = this.viewer.state?.room?.view;
    this.teamsMadeIn = view?.teams && (this.teamsMadeIn ?? view.round);
    if (view) this.hasBegun = !!view.lesson?.size && (this.hasBegun || isInUse(view));
  }

  protected override render(): TemplateResult {
    document.title = `${msg('Projector')} · Pegroom`;
    const state = this.viewer.state;
    if (!state || state.room?.view.you.role === 'spectator')
      return notice(
        msg('This room cannot be opened'),
        msg('This projector link does not work any more. The teacher can make a new one.'),
      );
    const { room } = state;
    if (!room || state.status === 'ended') return connectionNotice(this.code, state);
    const game = gameUi(room.view.game);
    return whenLoaded([game.room, game.lesson], () => this.renderRoom(state, room));
  }

  private detailOf(view: View): Content {
    return lessonDetail(view) ?? gameUi(view.game).room.loaded.detail(view);
  }

  private renderRoom(state: RoomState, room: Snapshot): TemplateResult {
    const isPlaying = this.hasBegun || isInUse(room.view);
    return html`
      ${topBar(connectionStatus(state))}
      <main class="big-screen projector felt ${isPlaying ? 'playing' : 'gathering'}">
        ${isPlaying ? this.renderGame(room) : classBoard(room.view)} ${this.renderInvitation(room.view, isPlaying)}
        ${isPlaying ? nothing : html`<section class="arrivals"><h2>${describeClassSize(room.view.lesson?.size ?? 0)}</h2>${newestNames(room.view, MOST_NAMES)}</section>`}
      </main>
    `;
  }

  private renderGame(room: Snapshot): TemplateResult {
    const { view, serverAheadMs } = room;
    return html`
      <div class="projected">
        <div class="standing">
          ${view.step ? html`<p class="step-title" dir="auto">${describeStep(view)}</p>` : nothing}
          <h1>${headlineOf(view)} ${view.deadline ? html`<running-time .until=${view.deadline - serverAheadMs} .stopped=${this.viewer.state?.status !== 'live'}></running-time>` : nothing}</h1>
          <p>${this.detailOf(view)}</p>
        </div>
        ${view.teams && view.lesson?.boards?.status === 'ended' ? gameUi(view.game).room.loaded.reveal?.(view.game) : nothing}
        ${view.lesson?.boards?.spotlight ? spotlightCaption(view) : nothing}
        <div class="projected-board">${this.renderBoard(view)}</div>
      </div>
    `;
  }

  /** New teams are shown until something happens on the board, so that everyone can find theirs. */
  private renderBoard(view: View): TemplateResult {
    if (view.question) return questionBoard(view);
    const { boards, voting, pointer } = view.lesson ?? {};
    const areNew = this.teamsMadeIn === view.round && !voting && !pointer && countMoves(recordOf(view)) === 0;
    if (view.teams && (boards ? !boards.spotlight : areNew)) return teamBoards(view, boards?.status === 'ended');
    return html`${classBoard(view)} ${leaderboard(view)}`;
  }

  private renderInvitation(view: View, isPlaying: boolean): TemplateResult {
    const [{ code }, { base }, { lesson }] = [this, this.address, view];
    const howToJoin =
      base &&
      html`<div>${addressAndCode(base, code)}</div><qr-code class="contents" .text=${base.url + roomPath(code)} .label=${msg('Invite link')}></qr-code>`;
    return html`
      <section class="invitation ${lesson?.locked ? 'closed' : ''}" .style=${`--address-length: ${base?.url.length ?? 0}`}>
        ${isPlaying ? nothing : html`<h1 class="spoken">${msg('Join this class')}</h1>`}
        ${lesson?.locked ? html`<p class="locked">${msg('The room is locked.')}</p>` : howToJoin}
        ${isPlaying ? html`<p>${describeClassSize(lesson?.size ?? 0)}</p>` : nothing}
        ${isPlaying && !lesson?.locked && !lesson?.showsMistake ? newestNames(view, MOST_LATECOMERS) : nothing}
      </section>
    `;
  }

  private connect(): void {
    const { code, storage } = this;
    if (this.key) storage.write(PROJECTOR_KEY, this.key);
    history.replaceState(null, '', new URL(projectorPath(code), document.baseURI));
    const key = storage.read(PROJECTOR_KEY);
    if (key) this.viewer.connect({ code, key, as: 'projector' });
  }
}
