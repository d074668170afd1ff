import { ROOM_CODE_LENGTH, readRoomCode } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Device } from '../device/device.ts';
import type { SavedSeat } from '../device/seats.ts';
import { PageElement } from '../element.ts';
import { errorLine, submittedText } from '../parts/fields.ts';
import { topBar } from '../parts/top-bar.ts';
import { navigate, roomPath } from '../routes.ts';
import './live-list.ts';
import { DEFAULT_NAME, isRoomKind, ROOM_KINDS, type RoomKind } from './room-kinds.ts';
import { RoomOpener } from './room-opener.ts';
import { showcase } from './showcase.ts';
import './home.css';

const RECENT_ROOMS = 3;

@customElement('home-screen')
export class HomeScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @state() private codeProblem?: string;
  private readonly opener = new RoomOpener(this);

  protected override render(): TemplateResult {
    document.title = 'Pegroom';
    const recent = this.device.seats.all.slice(0, RECENT_ROOMS);
    return html`
      ${topBar()}
      <main class="home">
        <section class="hero felt">
          <div class="hero-words">
            <h1>Pull up a chair.</h1>
            <p>Mastermind and Marble Solitaire, live with a friend, an audience or a whole class. No account needed.</p>
            ${this.renderCodeForm()}
          </div>
          ${showcase()}
        </section>
        ${
          recent.length > 0
            ? html`<section class="card"><h2>Recent rooms</h2><ul class="recent">${recent.map((seat) => this.renderRecent(seat))}</ul></section>`
            : nothing
        }
        ${errorLine(this.opener.problem)}
        <ul class="offers">${Object.keys(ROOM_KINDS)
          .filter(isRoomKind)
          .map((kind) => this.renderOffer(kind))}</ul>
        <nav class="buttons more" aria-label="More">
          <a class="button" href="new/run?daily">Today’s puzzle</a>
          <a class="button" href="new/run?puzzles">Classic puzzles</a>
          <a class="button" href="open">Open a saved game</a>
        </nav>
        <live-list class="contents"></live-list>
      </main>
    `;
  }

  private renderCodeForm(): TemplateResult {
    return html`
      <form class="code-form" @submit=${this.enterCode}>
        <label for="code">Have a room code?</label>
        <div>
          <input id="code" class="input" name="code" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" />
          <button class="button primary">Join</button>
        </div>
        ${errorLine(this.codeProblem)}
      </form>
    `;
  }

  private renderOffer(kind: RoomKind): TemplateResult {
    const { title, blurb, settings, needsName } = ROOM_KINDS[kind];
    const openNow = (): void => this.opener.open(this.device.seats.lastName ?? DEFAULT_NAME, settings);
    return html`
      <li class="card">
        <h2>${title}</h2>
        <p class="soft">${blurb}</p>
        <div class="buttons">
          ${
            needsName
              ? html`<a class="button primary" href="new/${kind}" aria-label="Set up: ${title}">Set up</a>`
              : html`
                  <button type="button" class="button primary" aria-label="Play now: ${title}" aria-disabled=${this.opener.isOpening} @click=${openNow}>
                    Play now
                  </button>
                  <a class="button quiet" href="new/${kind}" aria-label="Settings: ${title}">Settings</a>
                `
          }
        </div>
      </li>
    `;
  }

  private renderRecent(seat: SavedSeat): TemplateResult {
    return html`
      <li>
        <a href=${roomPath(seat.code)} @click=${() => this.device.seats.keep(seat, 'tab')}>Continue as <bdi>${seat.name}</bdi></a>
        <span class="soft">${seat.title} · ${seat.code}</span>
      </li>
    `;
  }

  private enterCode(event: SubmitEvent): void {
    const typed = submittedText(event, 'code');
    // People paste the whole link, too.
    const code = readRoomCode(/\/r\/([^/?#]+)/i.exec(typed)?.[1] ?? typed);
    if (code.length === ROOM_CODE_LENGTH) navigate(roomPath(code));
    else this.codeProblem = `A room code has ${ROOM_CODE_LENGTH} letters and digits.`;
  }
}
