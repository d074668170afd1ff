import type { Cell } from '@pegroom/core';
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
import type { Seats } from '../device/seats.ts';
import { PageElement } from '../element.ts';
import { checkField, choiceField, errorLine, nameField, numberField, submittedText } from '../parts/fields.ts';
import { topBar } from '../parts/top-bar.ts';
import { gameFields, gameKindField } from './game-fields.ts';
import { DEFAULT_NAME, ROOM_KINDS, type RoomKind } from './room-kinds.ts';
import { RoomOpener } from './room-opener.ts';
import './settings.css';

const EMPTY_ROUND: MastermindView = { kind: 'mastermind', status: 'playing', rows: [] };
const ROUNDS = [1, 2, 4, 6, 8, 10];

@customElement('settings-screen')
export class SettingsScreen extends PageElement {
  @property({ attribute: false }) seats!: Seats;
  @property() kind: RoomKind = 'friend';

  @state() private settings!: Settings;
  @state() private isOwnComputer = false;
  private readonly opener = new RoomOpener(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.settings = settingsRequestSchema.parse(ROOM_KINDS[this.kind].settings);
    document.title = `${ROOM_KINDS[this.kind].title} · Pegroom`;
  }

  protected override render(): TemplateResult {
    const { title, action, needsName } = ROOM_KINDS[this.kind];
    const { game, mode } = this.settings;
    const checked = parseMessage(settingsRequestSchema, this.settings);
    const changeGame = (changed: GameSettings): void => this.change({ game: changed });
    const name = this.seats.lastName ?? DEFAULT_NAME;
    return html`
      ${topBar()}
      <main>
        <form class="settings" @submit=${this.submit}>
          <div class="card">
            <h1>${title}</h1>
            ${nameField(needsName && name === DEFAULT_NAME ? '' : name)}
            ${mode === 'match' ? nothing : gameKindField(game, changeGame)}
            ${gameFields(game, changeGame)}
            ${this.renderModeFields()}
          </div>
          <div class="preview felt ${game.kind}-preview">${this.renderPreview(game)}</div>
          <div class="go">
            ${errorLine(checked.ok ? this.opener.problem : checked.error.message)}
            <button class="button primary" aria-disabled=${!checked.ok || this.opener.isOpening}>${action}</button>
          </div>
        </form>
      </main>
    `;
  }

  private renderModeFields(): TemplateResult | undefined {
    const { settings } = this;
    if (settings.mode === 'run') return undefined;
    if (settings.mode === 'match') {
      const roles = [
        ['maker', 'Maker'],
        ['breaker', 'Breaker'],
      ] as const;
      return html`
        <div class="side-by-side">
          ${choiceField('You start as', roles, settings.start, (start) => this.change({ start }))}
          ${numberField('Rounds', ROUNDS, settings.rounds, (rounds) => this.change({ rounds }))}
        </div>
      `;
    }
    const makers = [
      ['computer', 'The computer'],
      ['host', 'I do'],
    ] as const;
    return html`
      ${settings.game.kind === 'mastermind' ? choiceField('Who sets the code', makers, settings.maker, (maker) => this.change({ maker })) : nothing}
      ${checkField('This is my own computer', this.isOwnComputer, (isOwn) => {
        this.isOwnComputer = isOwn;
      })}
      <p class="soft">${this.isOwnComputer ? 'This browser will remember that you host this class.' : 'You host this class until you close this tab.'}</p>
    `;
  }

  private renderPreview(game: GameSettings): TemplateResult {
    if (game.kind === 'mastermind') {
      return html`<mastermind-board picture aria-hidden="true" .rules=${game} .game=${EMPTY_ROUND}></mastermind-board>`;
    }
    const moveHole = ({ detail: hole }: CustomEvent<Cell>): void => this.change({ game: { ...game, hole } });
    return html`<solitaire-board use="pick" .start=${game} @pick=${moveHole}></solitaire-board>`;
  }

  private change(change: object): void {
    this.settings = settingsSchema.parse({ ...this.settings, ...change });
  }

  private submit(event: SubmitEvent): void {
    const name = submittedText(event, 'name');
    if (!settingsRequestSchema.safeParse(this.settings).success) return;
    // Whoever sits down next at a school computer must not find the teacher's seat on it.
    this.opener.open(name, this.settings, this.settings.mode === 'class' && !this.isOwnComputer ? 'tab' : 'device');
  }
}
