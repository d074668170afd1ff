import { msg, str } from '@lit/localize';
import type { Command } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Attempts, Findings } from '../../../games/game-lesson.ts';
import { type AnyGame, gameUi } from '../../../games/index.ts';
import { button } from '../../../parts/button.ts';
import { PageElement } from '../../../parts/element.ts';
import { SolverTask } from '../../../parts/solver-task.ts';
import { describeClassSize } from '../detail.ts';
import { commonestWrongOption, type Results } from './results.ts';
import { describeGame } from './tables.ts';
import './hardest.css';

/** A search takes a processor for up to half a minute, so the easier games wait until they are asked for. */
const SHOWN_AT_FIRST = 3;

export type ShowMistake = (command: Extract<Command, { type: 'showMistake' }>) => void;

/** How one game went, and its commonest mistake. */
@customElement('game-results')
export class GameResults extends PageElement {
  @property({ attribute: false }) results!: Results;
  @property({ attribute: false }) show!: ShowMistake;
  @property({ attribute: false }) news?: string;

  private attempts?: Attempts<AnyGame>;

  private readonly search = new SolverTask<Attempts<AnyGame>, Findings<AnyGame>>(
    this,
    (attempts, ...rest) => gameUi(attempts.settings).mistakes.loaded.find(attempts, ...rest),
    () => this.attempts,
  );

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('results')) return;
    const { game, lines } = this.results;
    const games = lines.flatMap((line) => line.game ?? []);
    this.attempts = games.length === lines.length ? { settings: game.game, given: game.given ?? 0, games } : undefined;
  }

  protected override render(): TemplateResult {
    const { game, index, solved, lines } = this.results;
    return html`
      <h3><bdi>${describeGame(game, index)}</bdi></h3>
      <p class="share" .style=${`--share: ${solved / lines.length}`}>${msg(str`Solved by ${solved} of ${lines.length}`)}</p>
      ${game.question ? this.renderWrongOption() : this.renderFindings()}
    `;
  }

  private renderWrongOption(): TemplateResult {
    const { game: played, index: game } = this.results;
    const { question } = played;
    const wrong = commonestWrongOption(this.results);
    if (!wrong || !question) return html`<p>${msg('Nobody chose a wrong answer.')}</p>`;
    const shown = (text = ''): unknown => gameUi(played.game).lesson.loaded.option?.(question, text) ?? text;
    const words = msg(
      html`Answering <strong>${shown(wrong.option)}</strong>. The right answer is <strong>${shown(question.options[question.answer])}</strong>.`,
    );
    return this.renderMistake(wrong.students, html`<p class="with-pegs">${words}</p>`, {
      type: 'showMistake',
      game,
      moves: 0,
      marks: [],
    });
  }

  private renderFindings(): TemplateResult {
    const { attempts, search, results } = this;
    if (!attempts) return html`<p class="soft">${msg('Mistakes show here once the game has ended.')}</p>`;
    const { answer, problem, progress } = search;
    if (problem)
      return html`<p role="status">${problem}</p><div class="report-controls">${button(msg('Try again'), () => void search.run())}</div>`;
    if (!answer)
      return html`<p class="soft">${msg('The computer is going over the games…')}</p><progress class="report-controls" aria-label=${msg('Review')} value=${progress ?? nothing}></progress>`;

    const { mistake, unsettled } = answer;
    const { describe, describeNone } = gameUi(attempts.settings).mistakes.loaded;
    const doubt = unsettled
      ? html`<p class="soft small">${msg(str`Games that the computer could not settle in the time: ${unsettled}.`)}</p>`
      : undefined;
    const line = mistake && results.lines[mistake.attempt];
    if (!mistake || !line?.game) return doubt ?? html`<p>${describeNone()}</p>`;
    const { students, moves, marks } = mistake;
    const words = html`${describe(mistake, attempts.settings, line.game)} ${doubt}`;
    return this.renderMistake(students, words, {
      type: 'showMistake',
      game: results.index,
      id: line.id,
      moves,
      marks: [...marks],
    });
  }

  private renderMistake(students: number, words: TemplateResult, command: Parameters<ShowMistake>[0]): TemplateResult {
    return html`
      <h4>${msg('Commonest mistake')} <span class="soft">${describeClassSize(students)}</span></h4>
      ${words}
      <div class="report-controls show">
        ${button(msg('Show on the projector'), () => this.show(command))}
        <p class="small" role="status">${this.news}</p>
      </div>
    `;
  }
}

/** The games in which students tried something by themselves, the hardest first. */
@customElement('hardest-games')
export class HardestGames extends PageElement {
  @property({ attribute: false }) results: readonly Results[] = [];
  @property({ attribute: false }) show!: ShowMistake;
  /** How the last press to show a game's mistake went. */
  @property({ attribute: false }) news?: { readonly game: number; words(): string };

  @state() private count = SHOWN_AT_FIRST;

  protected override render(): TemplateResult {
    const { results, count, news } = this;
    const showMore = (): void => {
      this.count += SHOWN_AT_FIRST;
    };
    return html`
      <h2>${msg('What was hardest')}</h2>
      <ol>${results.slice(0, count).map((each) => html`<li><game-results .results=${each} .show=${this.show} .news=${news?.game === each.index ? news.words() : undefined}></game-results></li>`)}</ol>
      ${results.length > SHOWN_AT_FIRST ? html`<div class="report-controls">${button(msg('Show the next hardest'), showMore, { quiet: true, disabled: count >= results.length })}</div>` : nothing}
    `;
  }
}
