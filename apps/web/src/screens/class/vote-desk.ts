import { msg, str } from '@lit/localize';
import { roundHasEnded } from '@pegroom/client';
import type { View } from '@pegroom/protocol';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { button } from '../../parts/button.ts';
import { numberField } from '../../parts/fields.ts';
import { Desk } from './desk.ts';
import './lesson-stage.ts';

const TIMERS = [0, 15, 30, 60, 90, 120];

/** Opens and closes the class's votes. */
@customElement('vote-desk')
export class VoteDesk extends Desk {
  @property({ attribute: false }) view!: View;

  @state() private seconds = 0;
  /** Never for longer than one vote, since this screen may be on the projector. */
  @state() private isPeeking = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('view') && !this.view.lesson?.voting) this.isPeeking = false;
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { voting, tally } = view.lesson ?? {};
    return html`
      <lesson-stage .view=${view} .tally=${voting && !this.isPeeking ? undefined : tally}></lesson-stage>
      <div class="buttons actions desk">${voting ? this.renderOpen() : this.renderClosed()}</div>
    `;
  }

  private renderOpen(): TemplateResult {
    const peek = (): void => {
      this.isPeeking = !this.isPeeking;
    };
    return html`
      ${button(msg('Peek'), peek, { pressed: this.isPeeking })} ${this.command(msg('Cancel'), { type: 'cancelVote' })}
      ${this.command(msg('Close the vote'), { type: 'closeVote' }, true)}
    `;
  }

  private renderClosed(): TemplateResult {
    if (roundHasEnded(this.view)) return this.command(msg('Play again'), { type: 'nextRound' }, true);
    const describe = (seconds: number): string =>
      seconds ? msg(str`${seconds} seconds`) : msg('None', { desc: 'No timer.' });
    const choose = (seconds: number): void => {
      this.seconds = seconds;
    };
    return html`
      ${numberField(msg('Timer'), TIMERS, this.seconds, choose, describe)}
      ${this.command(msg('Open a vote'), { type: 'openVote', seconds: this.seconds || undefined }, true)}
    `;
  }
}
