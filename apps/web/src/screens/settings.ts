import { msg } from '@lit/localize';
import { puzzleStart } from '@pegroom/core';
import { type Settings, settingsRequestSchema, settingsSchema } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Device } from '../device/device.ts';
import { PageElement } from '../element.ts';
import { checkField, nameField } from '../parts/fields.ts';
import { topBar } from '../parts/top-bar.ts';
import { positionQuery } from './position-fields.ts';
import { defaultName, ROOM_KINDS, type RoomKind } from './room-kinds.ts';
import { RoomOpener } from './room-opener.ts';
import { settingsForm } from './settings-form.ts';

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
    const { settings, device, opener } = this;
    const name = device.seats.lastName ?? defaultName();
    const form = settingsForm(settings, {
      title: title(),
      action: action(),
      bests: device.bests,
      nameField: nameField(needsName && name === defaultName() ? '' : name),
      footer: settings.mode === 'class' ? this.renderOwnComputer() : undefined,
      problem: opener.problem,
      isBusy: opener.isOpening,
      change: (changed) => this.change(changed),
      submit: (typed) => this.submit(typed),
    });
    return html`${topBar()}<main>${form}</main>`;
  }

  private renderOwnComputer(): TemplateResult {
    return html`
      ${checkField(msg('This is my own computer'), this.isOwnComputer, (isOwn) => {
        this.isOwnComputer = isOwn;
      })}
      <p class="soft">${this.isOwnComputer ? msg('This browser will remember that you host this class.') : msg('You host this class until you close this tab. Inside, save the teacher’s link to get it back.')}</p>
    `;
  }

  private change(settings: Settings): void {
    this.settings = settings;
    // So that a reload, or coming back from the room, finds the position as it was left.
    const { game } = this.settings;
    const query = game.kind === 'solitaire' && game.marbles ? positionQuery(game) : '';
    if (query !== location.search) history.replaceState(null, '', location.pathname + query);
  }

  private submit(name: string): void {
    // Whoever sits down next at a school computer must not find the teacher's seat on it.
    this.opener.open(name, this.settings, this.settings.mode === 'class' && !this.isOwnComputer ? 'tab' : 'device');
  }
}
