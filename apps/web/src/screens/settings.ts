import { msg, str } from '@lit/localize';
import { type Cell, puzzleStart } from '@pegroom/core';
import {
  type GameSettings,
  type MastermindView,
  parseMessage,
  type Settings,
  settingsRequestSchema,
  settingsSchema,
} from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../boards/mastermind/mastermind-board.ts';
import '../boards/solitaire/solitaire-board.ts';
import type { Device } from '../device/device.ts';
import { PageElement } from '../element.ts';
import { checkField, errorLine, nameField, submittedText } from '../parts/fields.ts';
import { topBar } from '../parts/top-bar.ts';
import { gameFields, gameKindField } from './game-fields.ts';
import { modeFields } from './mode-fields.ts';
import { positionQuery, toggleMarble } from './position-fields.ts';
import { describeBest } from './titles.ts';
import '../solver/facts.ts';
import { defaultName, ROOM_KINDS, type RoomKind } from './room-kinds.ts';
import { RoomOpener } from './room-opener.ts';
import './settings.css';

const EMPTY_ROUND: MastermindView = { kind: 'mastermind', status: 'playing', rows: [] };

@customElement('settings-screen')
export class SettingsScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @property() kind: RoomKind = 'friend';

  @state() private settings!: Settings;
  @state() private isOwnComputer = false;
  private readonly opener = new RoomOpener(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.settings = settingsRequestSchema.parse(ROOM_KINDS[this.kind].settings);
    // The position's fields read the rest of the address. Until they have, the board is empty.
    const query = new URLSearchParams(location.search);
    const cross = { kind: 'solitaire', ...puzzleStart('cross') };
    const hasPosition = query.has('position') || query.has('daily');
    if (this.settings.mode !== 'match' && (hasPosition || query.has('puzzles')))
      this.settings = settingsSchema.parse({ ...this.settings, game: hasPosition ? { ...cross, marbles: [] } : cross });
  }

  protected override render(): TemplateResult {
    const { title, action, needsName } = ROOM_KINDS[this.kind];
    document.title = `${title()} · Pegroom`;
    const { game, mode } = this.settings;
    const checked = parseMessage(settingsRequestSchema, this.settings);
    const changeGame = (changed: GameSettings): void => this.change({ game: changed });
    const name = this.device.seats.lastName ?? defaultName();
    // In a run these come last, so that on a phone the puzzles are in sight along with the board.
    const identity = html`${nameField(needsName && name === defaultName() ? '' : name)} ${mode === 'match' ? nothing : gameKindField(game, changeGame)}`;
    return html`
      ${topBar()}
      <main>
        <form class="settings" @submit=${this.submit}>
          <div class="card">
            <h1>${title()}</h1>
            ${mode === 'run' ? nothing : identity} ${gameFields(game, changeGame)} ${mode === 'run' ? identity : nothing}
            ${modeFields(this.settings, (change) => this.change(change))}
            ${mode === 'class' ? this.renderOwnComputer() : nothing}
          </div>
          <div class="preview felt ${game.kind}-preview">${this.renderPreview(game)}</div>
          <div class="go">
            ${errorLine(checked.ok ? this.opener.problem : checked.error.message)}
            <button class="button primary" aria-disabled=${!checked.ok || this.opener.isOpening}>${action()}</button>
          </div>
        </form>
      </main>
    `;
  }

  private renderOwnComputer(): TemplateResult {
    return html`
      ${checkField(msg('This is my own computer'), this.isOwnComputer, (isOwn) => {
        this.isOwnComputer = isOwn;
      })}
      <p class="soft">${this.isOwnComputer ? msg('This browser will remember that you host this class.') : msg('You host this class until you close this tab.')}</p>
    `;
  }

  private renderPreview(game: GameSettings): TemplateResult {
    if (game.kind === 'mastermind') {
      return html`<mastermind-board picture aria-hidden="true" .rules=${game} .game=${EMPTY_ROUND}></mastermind-board>`;
    }
    const pick = ({ detail: cell }: CustomEvent<Cell>): void =>
      this.change({ game: game.marbles ? toggleMarble(game, cell) : { ...game, hole: cell } });
    const best = this.device.bests.at(game);
    return html`
      <solitaire-board use="pick" .start=${game} @pick=${pick}></solitaire-board>
      <p aria-live="polite">
        ${game.marbles?.length === 0 ? msg('The board is empty.') : html`<best-possible .start=${game}></best-possible>`}
        ${best && msg(str`Your best: ${describeBest(game, best)}.`)}
      </p>
    `;
  }

  private change(change: object): void {
    this.settings = settingsSchema.parse({ ...this.settings, ...change });
    // So that a reload, or coming back from the room, finds the position as it was left.
    const { game } = this.settings;
    const query = game.kind === 'solitaire' && game.marbles ? positionQuery(game) : '';
    if (query !== location.search) history.replaceState(null, '', location.pathname + query);
  }

  private submit(event: SubmitEvent): void {
    const name = submittedText(event, 'name');
    if (!settingsRequestSchema.safeParse(this.settings).success) return;
    // Whoever sits down next at a school computer must not find the teacher's seat on it.
    this.opener.open(name, this.settings, this.settings.mode === 'class' && !this.isOwnComputer ? 'tab' : 'device');
  }
}
