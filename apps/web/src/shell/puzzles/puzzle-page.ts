import { msg } from '@lit/localize';
import type { GameKind } from '@pegroom/core';
import type { Command, Hint, View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Content, GameRoom, Turn } from '../../games/game.ts';
import { type AnyGame, gameUi } from '../../games/index.ts';
import { PageElement, type PageEvent } from '../../parts/element.ts';
import { ShareAddress } from '../../parts/links.ts';
import type { DeviceStorage } from '../../parts/storage.ts';
import { topBar } from '../../parts/top-bar.ts';
import { Announcer, spokenHint } from '../room/announcer.ts';
import { celebration } from '../room/celebration.ts';
import '../../parts/share-card.ts';
import './puzzles.css';

/** A puzzle as it stands. */
export interface PuzzleTable
  extends Pick<Turn<AnyGame>, 'roundKey' | 'buttons' | 'canRestart' | 'allowsRetries' | 'isFinal' | 'showsSecret'> {
  readonly view: View;
  readonly headline: string;
  readonly detail: Content;
}

interface PageParts {
  /** For the top bar. */
  readonly link: TemplateResult;
  /** The line above the headline. */
  readonly stage: string;
  /** Missing while the puzzle is being made, or if there was a `problem` in that. */
  readonly table: PuzzleTable | undefined;
  readonly problem: string | undefined;
  readonly cards: TemplateResult;
}

/** A screen that plays one puzzle on the device alone. Its game's `room` code must be loaded. */
export abstract class PuzzlePage extends PageElement {
  @property({ attribute: false }) storage!: DeviceStorage;
  @state() private hint?: Hint;

  protected readonly address = new ShareAddress(this);
  private readonly announcer = new Announcer(this);
  /** A guide's line under the headline is read out as it changes, and a beginner is spared the game's own card. */
  protected readonly isGuided: boolean = false;
  private hasTable = false;
  private hasJustEnded = false;

  protected abstract get kind(): GameKind;
  protected abstract play(command: Command): void;
  protected noteHint?(): void;

  protected get game(): GameRoom<AnyGame> {
    return gameUi({ kind: this.kind }).room.loaded;
  }

  protected renderPage({ link, stage, table, problem, cards }: PageParts): TemplateResult {
    const { game, announcer } = this;
    const view = table?.view;
    this.hasTable = table !== undefined;
    return html`
      ${topBar(link)}
      <main
        class="room"
        @command=${({ detail }: PageEvent<'command'>) => this.play(detail)}
        @hint=${this.showHint}
        @hint-taken=${() => this.noteHint?.()}
        @remark=${({ detail }: PageEvent<'remark'>) => announcer.showRemark(() => detail)}
        @say=${({ detail }: PageEvent<'say'>) => announcer.say(detail)}
      >
        <div class="table felt one-board">
          <p class="puzzle-stage">${stage}</p>
          ${table ? this.renderTable(table) : html`<div class="standing" role="status"><h1>${problem ?? msg('Making the puzzle…')}</h1></div>`}
        </div>
        <div class="panel">
          ${cards}
          ${view && !this.isGuided ? game.card?.(view, []) : nothing}
          ${view && html`<section class="card"><h2>${msg('How to play')}</h2>${game.rules(view.settings.game)}</section>`}
        </div>
        <p class="spoken" aria-live="polite" aria-atomic="true">${announcer.announcement}</p>
      </main>
    `;
  }

  /** Says what a command did. If that `ends` the puzzle, the keyboard moves to the button that goes on. */
  protected afterPlay(before: View, { view, headline }: PuzzleTable, ends: boolean): void {
    this.hint = undefined;
    this.hasJustEnded = ends;
    this.announcer.say([...this.game.announce(before.game, view.game), headline].join(' '));
    this.requestUpdate();
  }

  /** A keyboard that has lost its place starts at the headline. */
  protected override updated(): void {
    const focusesNext = this.hasJustEnded;
    this.hasJustEnded = false;
    // The board renders its buttons after this screen does.
    requestAnimationFrame(() => {
      if (focusesNext) this.querySelector<HTMLElement>('.actions .primary')?.focus({ preventScroll: true });
      else if (this.hasTable && document.activeElement === document.body) this.focusHeading();
    });
  }

  private renderTable({ headline, detail, ...turn }: PuzzleTable): TemplateResult {
    const { game, hint, storage, announcer } = this;
    return html`
      <div class="standing">
        <h1>${headline}</h1>
        <p class=${hint ? 'advice' : ''} aria-live=${this.isGuided ? 'polite' : nothing}>${hint ? game.describeHint(hint).reason : detail}</p>
        <div role="alert">${announcer.remark ? html`<p class="remark">${announcer.remark}</p>` : nothing}</div>
      </div>
      ${celebration(turn.view)}
      ${game.playerBoard({ ...turn, pending: [], hint, storage, given: 0 })}
    `;
  }

  private showHint({ detail: hint }: PageEvent<'hint'>): void {
    this.hint = hint;
    this.noteHint?.();
    this.announcer.say(spokenHint(this.game, hint));
  }
}
