import { msg, str } from '@lit/localize';
import type { Snapshot } from '@pegroom/client';
import type { GameView } from '@pegroom/core';
import type { Tile } from '@pegroom/protocol';
import { languageTag } from '@pegroom/words';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Thumbnails } from '../../games/game-lesson.ts';
import { gameUi } from '../../games/index.ts';
import { PageElement } from '../../parts/element.ts';
import { OneTabStop } from '../../parts/one-tab-stop.ts';
import { formatSeconds } from '../../parts/running-time.ts';
import { lessonUi } from './class-board.ts';
import './wall.css';

const SORT_EVERY_MS = 3000;
/** A board that has not moved for this long is marked. */
const IDLE_SECONDS = 60;
/** A small class gets larger tiles than usual, and a large class smaller ones. */
const [SMALL_CLASS, LARGE_CLASS] = [12, 40];

/** Idle times are compared in steps of this, so that students who keep moving keep their places. */
const STEP_MS = 30_000;

function isSolved({ game }: Tile): boolean {
  return gameUi(game).isSolved(game);
}

/** Boards in play, then those that have ended, then those that are solved. */
function groupOf(tile: Tile): number {
  return tile.game.status === 'playing' ? 0 : isSolved(tile) ? 2 : 1;
}

/** How long a board in play has gone without a move, in whole steps of seconds. */
function idleSeconds({ game, since }: Tile, now: number): number {
  return game.status === 'playing' ? (Math.floor(Math.max(0, now - since) / STEP_MS) * STEP_MS) / 1000 : 0;
}

/** The longest without a move first, then the most contradictions. Finished boards come last. */
export function wallOrder(wall: Readonly<Record<string, Tile>>, now: number): string[] {
  return Object.entries(wall)
    .sort(
      ([, a], [, b]) =>
        groupOf(a) - groupOf(b) || idleSeconds(b, now) - idleSeconds(a, now) || b.contradictions - a.contradictions,
    )
    .map(([id]) => id);
}

/** A name may take two lines, and its middle is cut short first, so that a surname or a "(2)" tells students apart. */
function tileName(name = ''): TemplateResult {
  const [first, ...middle] = name.split(' ');
  const last = middle.pop();
  const between = middle.length > 0 ? html`<span class="name-part">${middle.join(' ')}</span> ` : nothing;
  const later =
    last && html`<span class="later-names">${between}<span class="name-part last-name">${last}</span></span>`;
  return html`<bdi title=${name}><span class="name-part">${first}</span> ${later}</bdi>`;
}

/** Every student's own board, the longest idle first. A tap goes out as a `spotlight` command. */
@customElement('class-wall')
export class ClassWall extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  @property({ type: Boolean }) showsGuesses = false;

  private thumbnails!: Thumbnails<GameView>;
  private order: readonly string[] = [];
  /** The server's time at the last sorting, or at the start of a pause. */
  private sortedAt = 0;
  private sorter?: number;
  private wasTouched = false;

  constructor() {
    super();
    this.addController(new OneTabStop(this));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.sorter = window.setInterval(() => this.sortUnlessInUse(), SORT_EVERY_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.sorter);
  }

  /** Renders at most once a frame, however many moves arrive. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated) await new Promise(requestAnimationFrame);
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('room')) return;
    const [before, { view }] = [changed.get('room')?.view, this.room];
    if (before?.settings !== view.settings) this.thumbnails = lessonUi(view).thumbnails(view.settings.game);
    if (before?.students !== view.students || before?.lesson?.boards?.status !== view.lesson?.boards?.status)
      this.sort();
  }

  protected override render(): TemplateResult {
    const { view, presence } = this.room;
    const { status, spotlight } = view.lesson?.boards ?? {};
    const away = new Set(presence.away);
    const language = languageTag();
    const item = (id: string): unknown => {
      const [tile, name] = [view.wall?.[id], view.students?.[id]?.name];
      if (!tile) return nothing;
      const idle = status === 'ended' ? 0 : idleSeconds(tile, this.sortedAt);
      const facts = [tile, name, idle, away.has(id), id === spotlight?.id] as const;
      return guard([...facts, this.showsGuesses, this.thumbnails, language], () => this.renderTile(id, ...facts));
    };
    const touch = (): void => {
      this.wasTouched = true;
    };
    return html`
      <p class="aside">${this.order.length === 0 ? msg('No students yet') : msg('Tap a board to put it on the projector.')}</p>
      <ul class="wall ${classMap({ roomy: this.order.length <= SMALL_CLASS, dense: this.order.length > LARGE_CLASS })}" aria-label=${msg('Boards. The arrow keys move between them.')} @pointermove=${touch} @pointerdown=${touch} @keydown=${touch}>
        ${repeat(this.order, (id) => id, item)}
      </ul>
    `;
  }

  private renderTile(
    id: string,
    tile: Tile,
    name: string | undefined,
    idle: number,
    isAway: boolean,
    isOnProjector: boolean,
  ): TemplateResult {
    const [isIdle, solved] = [idle >= IDLE_SECONDS, isSolved(tile)];
    const notes = [
      isAway ? msg('away') : isIdle && msg(str`idle ${formatSeconds(idle)}`, { desc: 'Time without a move.' }),
      tile.best !== undefined && msg(str`best ${tile.best}`, { desc: 'The fewest marbles in an earlier attempt.' }),
      tile.contradictions > 0 &&
        html`<span role="img" aria-label=${msg(str`Contradictions: ${tile.contradictions}`)} title=${msg('Guesses that contradicted a clue')}>✗${tile.contradictions}</span>`,
    ];
    return html`
      <li>
        <button type="button" tabindex="-1" class="tile ${classMap({ idle: isIdle, solved })}" aria-pressed=${isOnProjector} @click=${() => this.emit('command', { type: 'spotlight', id: isOnProjector ? undefined : id })}>
          ${tileName(name)} ${this.thumbnails.draw(tile.game, this.showsGuesses)}
          <small>${lessonUi(this.room.view).caption(tile.game)}</small> <small class="notes">${notes.map((note) => (note ? html`${note} ` : nothing))}</small>
        </button>
      </li>
    `;
  }

  /** Sorting waits while the teacher is pointing at the wall, so that a board does not move just before it is tapped. */
  private sortUnlessInUse(): void {
    if (!this.wasTouched) {
      this.sort();
      this.requestUpdate();
    }
    this.wasTouched = false;
  }

  private sort(): void {
    this.sortedAt = this.room.view.lesson?.boards?.pausedAt ?? Date.now() + this.room.serverAheadMs;
    this.order = wallOrder(this.room.view.wall ?? {}, this.sortedAt);
  }
}
