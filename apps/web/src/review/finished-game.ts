import { Task } from '@lit/task';
import { type FinishedGame, finishedGameSchema } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ShareBase } from '../device/share-base.ts';
import { PageElement } from '../element.ts';
import { button } from '../parts/button.ts';
import '../parts/copy-field.ts';
import { replayPath } from '../routes.ts';
import { gameReview } from './game-review.ts';

async function fetchGame(code: string, number: number): Promise<FinishedGame> {
  const response = await fetch(
    new URL(`api/rooms/${encodeURIComponent(code)}/games/${number}`, document.baseURI),
  ).catch(() => undefined);
  if (response?.status === 404) throw new Error('This server has no such game. Check the link.');
  if (!response?.ok) throw new Error('The server is out of reach.');
  return finishedGameSchema.parse(await response.json());
}

/** Fetches one of a room's finished games and reviews it. A wish for another goes out as `review`. */
@customElement('finished-game')
export class FinishedGameReview extends PageElement {
  @property() code = '';
  @property({ type: Number }) number = 1;
  @property({ attribute: false }) base?: ShareBase;

  private readonly fetched = new Task(
    this,
    ([code, number]) => fetchGame(code, number),
    () => [this.code, this.number] as const,
  );

  protected override render(): TemplateResult | undefined {
    const card = (content: TemplateResult): TemplateResult =>
      html`<div class="narrow"><div class="card">${content}</div></div>`;
    return this.fetched.render({
      pending: () => card(html`<h1>Fetching the game…</h1>`),
      error: (error) =>
        card(html`
          <h1>No game to show</h1>
          <p role="alert">${error instanceof Error ? error.message : nothing}</p>
          ${button('Try again', () => void this.fetched.run())}
        `),
      complete: (finished) =>
        gameReview(finished.game, `pegroom-${finished.watchCode}-${this.number}`, this.renderLinks(finished)),
    });
  }

  private renderLinks({ games, watchCode }: FinishedGame): TemplateResult {
    const { number, base } = this;
    return html`
      ${base && html`<copy-field label="Replay link" .text=${base.url + replayPath(watchCode, number)}></copy-field>`}
      <div class="pager" ?hidden=${games < 2}>
        ${button('‹', () => this.emit('review', number - 1), { label: 'Earlier game', disabled: number === 1 })}
        <span>Game ${number} of ${games}</span>
        ${button('›', () => this.emit('review', number + 1), { label: 'Later game', disabled: number === games })}
      </div>
    `;
  }
}
