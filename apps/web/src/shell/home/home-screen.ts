import { msg, str } from '@lit/localize';
import { ROOM_CODE_LENGTH } from '@pegroom/protocol';
import { dailyLevel } from '@pegroom/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { allGameUis } from '../../games/index.ts';
import { roomTitle } from '../../modes/index.ts';
import { IS_STATIC } from '../../parts/address.ts';
import { describeDay, today } from '../../parts/calendar.ts';
import { onWindow, PageElement } from '../../parts/element.ts';
import { errorLine, submittedText } from '../../parts/fields.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { isLocalCode, navigate, roomPath } from '../../parts/links.ts';
import { markTabIcon } from '../../parts/tab-icon.ts';
import { topBar } from '../../parts/top-bar.ts';
import { allDailies, dailiesCode, dailyTile } from '../daily/dailies.ts';
import type { Device, SavedSeat } from '../device.ts';
import { levelName } from '../puzzles/progress.ts';
import { pathOfTyped } from '../router.ts';
import { defaultName, isRoomKind, opensLocally, ROOM_KINDS, type RoomKind, RoomOpener } from './new-room.ts';
import { keepForOffline } from './offline.ts';
import { Turns } from './turns.ts';
import './live-list.ts';
import './home-screen.css';

const RECENT_ROOMS = 3;

interface Group {
  readonly name: 'alone' | 'together' | 'teach';
  title(): string;
  /** The pages that open no room at once. */
  links(): readonly (readonly [path: string, text: string])[];
}

const GROUPS: readonly Group[] = [
  {
    name: 'alone',
    title: () => msg('Play alone'),
    links: () => [
      ['puzzles', msg('Puzzles in five levels')],
      ['new/run?puzzles', msg('Classic puzzles')],
      ['open', msg('Open a saved game')],
    ],
  },
  {
    name: 'together',
    title: () => msg('Play with others'),
    links: () => [['helper', msg('Mastermind helper')]],
  },
  { name: 'teach', title: () => msg('Teach'), links: () => [] },
];

function groupOf(kind: RoomKind): Group['name'] {
  const { settings, needsName } = ROOM_KINDS[kind];
  if (settings.mode === 'class') return 'teach';
  return needsName ? 'together' : 'alone';
}

function lessonsOffer(): TemplateResult {
  return html`
    <li>
      <h3>${msg('Teach a prepared lesson')}</h3>
      <p class="soft">${msg('From the library or your own: live, as homework or on paper.')}</p>
      <div class="buttons"><a class="button primary" href="lessons">${msg('Lessons')}</a></div>
    </li>
  `;
}

@customElement('home-screen')
export class HomeScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @state() private isCodeWrong = false;
  /** The kind of room that was last asked for. */
  private asked?: RoomKind;
  private readonly opener = new RoomOpener(this);
  private readonly turns = new Turns(this);

  constructor() {
    super();
    // A daily may have been played in another tab, or the day may have changed.
    for (const type of ['pageshow', 'storage', 'focus'] as const)
      this.addController(onWindow(type, () => this.requestUpdate()));
  }

  protected override firstUpdated(): void {
    void keepForOffline();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    markTabIcon(false);
  }

  protected override render(): TemplateResult {
    const waiting = this.turns.seatsWhere('yours');
    document.title = waiting.length > 0 ? `(${waiting.length}) ${msg('Your turn')} · Pegroom` : 'Pegroom';
    markTabIcon(waiting.length > 0);
    return html`
      ${topBar()}
      <main class="home">
        <div class="waiting" role="status">${this.renderSeats(msg('Waiting for your move'), waiting)}</div>
        <section class="hero felt">
          <div class="hero-words">
            <h1>${msg('Pull up a chair.')}</h1>
            <p>${IS_STATIC ? msg('Mastermind and Marble Solitaire, with new puzzles every day and a computer that explains. No account needed.') : msg('Mastermind and Marble Solitaire, live with a friend, an audience or a whole class. No account needed.')}</p>
            <p class="learn">${msg(html`New here? Learn <a href="learn/mastermind">Mastermind</a> or <a href="learn/solitaire">solitaire</a> in two minutes.`)}</p>
            ${IS_STATIC ? nothing : this.renderCodeForm()}
          </div>
          <div class="showcase" aria-hidden="true">${allGameUis().map(({ showcase }) => whenLoaded([showcase], () => showcase.loaded()))}</div>
        </section>
        ${this.renderSeats(msg('Recent rooms'), this.recentSeats)}
        ${this.renderToday()}
        ${errorLine(this.opener.problem)}
        <div class="groups">${GROUPS.map((group) => this.renderGroup(group))}</div>
        ${IS_STATIC ? nothing : html`<live-list class="contents"></live-list>`}
      </main>
    `;
  }

  /** A match that waits for the other player stays in the list, however many rooms have come since. */
  private get recentSeats(): SavedSeat[] {
    const turnOf = (seat: SavedSeat): string | undefined => this.turns.of(seat)?.turn;
    return this.device.seats.all
      .filter((seat) => turnOf(seat) !== 'yours')
      .filter((seat, index) => index < RECENT_ROOMS || (turnOf(seat) === 'theirs' && this.turns.of(seat)?.opponent));
  }

  private renderToday(): TemplateResult {
    const day = today();
    const tiles = (): TemplateResult => html`${allDailies().map((daily) => dailyTile(this.device.storage, daily))}`;
    return html`
      <section class="card today">
        <header>
          <h2>${msg('Today’s puzzles')}</h2>
          <span class="soft">${describeDay(day)} · ${levelName(dailyLevel(day))}</span>
          <a class="all-days" href="daily">${msg('Results and past days')}</a>
        </header>
        <div class="tiles">${whenLoaded(dailiesCode(), tiles)}</div>
      </section>
    `;
  }

  private renderGroup({ name, title, links }: Group): TemplateResult {
    const kinds = Object.keys(ROOM_KINDS)
      .filter(isRoomKind)
      .filter((kind) => groupOf(kind) === name);
    const more = links().map(([path, text]) => html`<li><a href=${path}>${text}</a></li>`);
    return html`
      <section class="card">
        <h2>${title()}</h2>
        <ul class="offers">${name === 'teach' ? lessonsOffer() : nothing}${kinds.map((kind) => this.renderOffer(kind))}</ul>
        ${more.length > 0 ? html`<ul class="more">${more}</ul>` : nothing}
      </section>
    `;
  }

  private renderCodeForm(): TemplateResult {
    return html`
      <form class="code-form" @submit=${this.enterCode}>
        <label for="code">${msg('Have a room code?')}</label>
        <div>
          <input id="code" class="input" name="code" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" />
          <button class="button primary">${msg('Join')}</button>
        </div>
        ${errorLine(this.isCodeWrong ? msg(str`A room code has ${ROOM_CODE_LENGTH} letters and digits.`) : undefined)}
      </form>
    `;
  }

  private renderOffer(kind: RoomKind): TemplateResult {
    const { blurb, settings, needsName } = ROOM_KINDS[kind];
    const title = ROOM_KINDS[kind].title();
    const name = this.device.seats.lastName ?? defaultName();
    const openNow = (): void => {
      this.asked = kind;
      if (opensLocally(ROOM_KINDS[kind])) void this.opener.openLocally([name], settings);
      else this.opener.open(name, settings);
    };
    if (IS_STATIC && !opensLocally(ROOM_KINDS[kind]))
      return html`<li><h3>${title}</h3><p class="soft">${blurb()}</p><a href="new/${kind}">${msg('Needs a server')}</a></li>`;
    return html`
      <li>
        <h3>${title}</h3>
        <p class="soft">${blurb()}</p>
        ${kind === this.asked ? this.opener.offerToPlayHere(ROOM_KINDS[kind], name, settings) : nothing}
        <div class="buttons">
          ${
            needsName
              ? html`<a class="button primary" href="new/${kind}" aria-label=${msg(str`Set up: ${title}`)}>${msg('Set up')}</a>`
              : html`
                  <button type="button" class="button primary" aria-label=${msg(str`Play now: ${title}`)} aria-disabled=${this.opener.isOpening} @click=${openNow}>
                    ${msg('Play now')}
                  </button>
                  <a class="button quiet" href="new/${kind}" aria-label=${msg(str`Settings: ${title}`)}>${msg('Settings')}</a>
                `
          }
        </div>
      </li>
    `;
  }

  private renderSeats(title: string, seats: readonly SavedSeat[]): TemplateResult | undefined {
    if (seats.length === 0) return undefined;
    return html`<section class="card"><h2>${title}</h2><ul class="recent">${seats.map((seat) => this.renderSeat(seat))}</ul></section>`;
  }

  private renderSeat(seat: SavedSeat): TemplateResult {
    const { turn, opponent } = this.turns.of(seat) ?? {};
    const against =
      turn === 'yours' ? msg(html`Against <bdi>${opponent}</bdi>`) : msg(html`Waiting for <bdi>${opponent}</bdi>`);
    return html`
      <li>
        <a href=${roomPath(seat.code)} @click=${() => this.device.seats.keep(seat, 'tab')}>${msg(html`Continue as <bdi>${seat.name}</bdi>`)}</a>
        <span class="soft">${opponent ? html`${against} · ` : nothing}${seat.settings ? roomTitle(seat.settings) : seat.title} · ${isLocalCode(seat.code) ? msg('On this device alone') : seat.code}</span>
      </li>
    `;
  }

  private enterCode(event: SubmitEvent): void {
    const path = pathOfTyped(submittedText(event, 'code'));
    if (path) navigate(path);
    else this.isCodeWrong = true;
  }
}
