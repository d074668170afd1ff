import { msg } from '@lit/localize';
import type { RoomClient } from '@pegroom/client';
import type { GameRecord } from '@pegroom/core';
import { type RoomError, recordOf, type Settings, type View } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { translateRefusal } from '../../language/refusals.ts';
import { errorLine } from '../../parts/fields.ts';
import { gameReview } from '../../review/game-review.ts';
import type { RoomPage } from '../../routes.ts';
import { settingsForm } from '../settings-form.ts';
import './report.ts';

/** What a class shows in place of its table. `page` goes out empty when it is done. */
@customElement('class-page')
export class ClassPage extends PageElement {
  @property() page: Exclude<RoomPage, number> = 'report';
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) client!: RoomClient;

  @state() private draft?: Settings;
  @state() private refusal?: RoomError;
  private ownGame?: GameRecord;

  protected override render(): TemplateResult {
    const { page, view } = this;
    if (page === 'my-game' && view.lesson?.boards?.status === 'ended') return this.renderOwnGame();
    if (page === 'my-game' || view.you.role !== 'host')
      return html`<div class="narrow">${errorLine(msg('You cannot do that here.'))}</div>`;
    return page === 'report' ? html`<class-report .client=${this.client}></class-report>` : this.renderNextGame();
  }

  protected override firstUpdated(): void {
    this.focusHeading();
  }

  private renderOwnGame(): TemplateResult {
    this.ownGame ??= { ...recordOf(this.view), player: this.view.you.name };
    return gameReview(this.ownGame, 'pegroom-my-game');
  }

  private renderNextGame(): TemplateResult {
    const { view, client, draft = view.settings, refusal } = this;
    const { lesson } = view;
    const isUnderWay = lesson?.voting || (lesson?.boards && lesson.boards.status !== 'ended');
    return settingsForm(draft, {
      title: msg('Another game'),
      action: msg('Start this game'),
      footer: html`<p class="soft">${isUnderWay ? msg('This ends what the class is doing now.') : ''} ${msg('Everyone stays in the room, and the last game goes into the report.')}</p>`,
      problem: refusal && translateRefusal(refusal),
      isBusy: client.state.pending.length > 0,
      change: (settings) => {
        this.draft = settings;
      },
      submit: () => void this.start(draft),
    });
  }

  private async start(settings: Settings): Promise<void> {
    if (settings.mode !== 'class') return;
    const { game, maker, hints } = settings;
    const ack = await this.client.send({ type: 'newGame', game, maker, hints });
    if (ack.ok) this.emit('page');
    else this.refusal = ack.error;
  }
}
