import { msg, str } from '@lit/localize';
import type { GameKind, GameSettings } from '@pegroom/core';
import { parseMessage, type Settings, settingsRequestSchema, settingsSchema } from '@pegroom/protocol';
import { describeRefusal } from '@pegroom/words';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bestsAt, describeBests } from '../games/bests.ts';
import type { SetupForm } from '../games/game.ts';
import { allGameUis, gameUi, hasDeviousMaker } from '../games/index.ts';
import { button } from '../parts/button.ts';
import { differs, onUndoKey, PageElement } from '../parts/element.ts';
import { choiceField, errorLine, submittedText } from '../parts/fields.ts';
import type { Loadable } from '../parts/lazy.ts';
import type { DeviceStorage } from '../parts/storage.ts';
import type { ModeSetup } from './mode.ts';
import './challenge-link.ts';
import './settings-form.css';

interface ChosenGame {
  readonly game: GameSettings;
  readonly daily?: string;
}

/** A time limit, as a form offers it. */
export function describeSeconds(seconds: number): string {
  return seconds <= 60 ? msg(str`${seconds} seconds`) : msg(str`${seconds / 60} minutes`);
}

function piecesPlaced(game: GameSettings): number | undefined {
  return gameUi(game).setup.loaded.piecesPlaced?.(game);
}

/** Takes back changes to a position, whichever control made them. */
@customElement('editor-undo')
export class EditorUndo extends PageElement {
  @property({ attribute: false }) chosen!: ChosenGame;
  @property({ attribute: false }) restore!: (chosen: ChosenGame) => void;

  private readonly earlier: ChosenGame[] = [];
  private isRestoring = false;

  constructor() {
    super();
    this.addController(onUndoKey(() => this.undo()));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('chosen');
    if (!before || !differs(before.game, this.chosen.game)) return;
    // Until there has been a position, there is no work to lose.
    const hadPosition = !!piecesPlaced(before.game);
    if (!this.isRestoring && (hadPosition || this.earlier.length > 0)) this.earlier.push(before);
    this.isRestoring = false;
  }

  protected override render(): TemplateResult | undefined {
    const canUndo = this.earlier.length > 0;

    if (!canUndo && piecesPlaced(this.chosen.game) === undefined) return undefined;
    return button(msg('Undo'), () => this.undo(), { disabled: !canUndo, repeats: true });
  }

  private undo(): void {
    const last = this.earlier.pop();
    if (!last) return;
    this.isRestoring = true;
    this.restore(last);
  }
}

interface Form {
  readonly title: string;
  /** The words on its button. */
  readonly action: string;
  /** Given where the preview is to show this device's best result. */
  readonly storage?: DeviceStorage;
  readonly nameField?: TemplateResult;
  readonly footer?: TemplateResult;
  readonly problem: string | undefined;
  readonly isBusy: boolean;
  change(settings: Settings): void;
  /** Called only with settings that the server would take. */
  submit(name: string): void;
}

/** To be loaded before a form is rendered. It is every game's, so that a change of game shows at once. */
export function gameSetupCode(): Loadable[] {
  return allGameUis().map(({ setup }) => setup);
}

export function gameField(game: GameSettings, change: (game: GameSettings) => void): TemplateResult {
  const games = allGameUis().map(({ setup }) => ({ name: setup.loaded.name(), defaults: setup.loaded.defaults() }));
  const choose = (kind: GameKind): void => change(gameUi({ kind }).setup.loaded.defaults());
  return choiceField(
    msg('Game'),
    games.map(({ name, defaults }) => [defaults.kind, name]),
    game.kind,
    choose,
  );
}

/** The settings of a new room, or of a class's next game, beside the board that they give. */
export function settingsForm(mode: ModeSetup<Settings>, settings: Settings, form: Form): TemplateResult {
  const { game } = settings;
  const setup = gameUi(game).setup.loaded;
  const parsed = parseMessage(settingsRequestSchema, settings);
  const checked = (parsed.ok && setup.check?.(game, hasDeviousMaker(settings) ? 'devious' : 'fair')) || parsed;
  const change = (part: object): void => form.change(settingsSchema.parse({ ...settings, ...part }));
  const daily = 'daily' in settings ? settings.daily : undefined;
  const bests = form.storage ? bestsAt(form.storage, settings) : [];
  const gameForm: SetupForm<GameSettings> = {
    settings: game,
    daily,
    best: bests.length > 0 ? msg(str`Your best: ${describeBests(game, bests)}.`) : undefined,
    change: (changed, day) => change({ game: changed, daily: day }),
  };
  const submit = (event: SubmitEvent): void => {
    const name = submittedText(event, 'name');
    if (checked.ok && !form.isBusy) form.submit(name);
  };
  const nameAndGame = html`${form.nameField} ${mode.gameChoice === 'none' ? nothing : gameField(game, gameForm.change)}`;
  const modeFields = mode.fields(settings, change);
  return html`
    <form class="settings" @submit=${submit}>
      <div class="card">
        <h1>${form.title}</h1>
        ${mode.gameChoice === 'below' ? nothing : nameAndGame}
        ${mode.gameChoice === 'none' ? modeFields : nothing}
        ${setup.fields(gameForm)}
        ${mode.gameChoice === 'below' ? nameAndGame : nothing}
        ${mode.gameChoice === 'none' ? nothing : modeFields}
        <challenge-link class="contents" query=${setup.writeQuery?.(game) ?? ''}></challenge-link>
        ${form.footer}
      </div>
      <div class="preview felt ${game.kind}-preview">${setup.preview(gameForm)}</div>
      <div class="go">
        ${errorLine(checked.ok ? form.problem : describeRefusal(checked.error))}
        <editor-undo class="contents" .chosen=${{ game, daily }} .restore=${change}></editor-undo>
        <button class="button primary" aria-disabled=${!checked.ok || form.isBusy}>${form.action}</button>
      </div>
    </form>
  `;
}
