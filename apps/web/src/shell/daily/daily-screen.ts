import { msg, str } from '@lit/localize';
import { headlineOf } from '@pegroom/client';
import type { GameKind, GameRecord, Move } from '@pegroom/core';
import { type Command, moveSchema, recordOf, roundHasEnded, type View } from '@pegroom/protocol';
import { dailyLevel } from '@pegroom/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as z from 'zod';
import type { Puzzle } from '../../games/game.ts';
import { gameReview } from '../../games/game-review.ts';
import { type AnyGame, gameUi } from '../../games/index.ts';
import { button } from '../../parts/button.ts';
import { describeDay, today } from '../../parts/calendar.ts';
import { onWindow } from '../../parts/element.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { SolverTask } from '../../parts/solver-task.ts';
import { keepPageState, readPageState } from '../../parts/storage.ts';
import { topBar } from '../../parts/top-bar.ts';
import { movesAfter, playPuzzle, puzzleView } from '../puzzles/attempt.ts';
import { levelName } from '../puzzles/progress.ts';
import { PuzzlePage, type PuzzleTable } from '../puzzles/puzzle-page.ts';
import { type AnyDaily, allDailies, dailyPath, dailyRecord, dailyTile, describeStreak } from './dailies.ts';
import { type DailyResult, keepTry, resultsOf, streaksOf, tryOf } from './results.ts';

const pageStateSchema = z.object({ practice: z.array(moveSchema).optional(), isReviewing: z.boolean().optional() });

function describeUndos(undos: number): string {
  return undos === 1 ? msg('1 undo') : msg(str`${undos} undos`);
}

/**
 * One day's puzzle. The try that counts is read from the device before each move and written after it, so neither a
 * reload nor another tab gives a second one.
 */
@customElement('daily-screen')
export class DailyScreen extends PuzzlePage {
  @property({ attribute: false }) daily!: AnyDaily;
  @property() day = '';

  /** The moves of a later try, which does not count. */
  @state() private practice?: readonly Move[] = readPageState(pageStateSchema)?.practice;
  /** A puzzle that is opened before midnight is still on time after it. */
  private readonly openedOn = today();
  /** Kept, since a review starts afresh for each new record. */
  private reviewed?: GameRecord;

  private readonly maker = new SolverTask<string, Puzzle<AnyGame>>(
    this,
    (...job) => this.daily.make(...job),
    () => this.day,
  );

  constructor() {
    super();
    for (const type of ['pageshow', 'storage'] as const) this.addController(onWindow(type, () => this.requestUpdate()));
    this.addController(onWindow('popstate', () => this.showOtherPage()));
  }

  protected override get kind(): GameKind {
    return this.daily.kind;
  }

  private get result(): DailyResult | undefined {
    return resultsOf(this.storage, this.daily.name)[this.day];
  }

  /** Nothing, while it is the try that counts. An old result may have lost its moves, which leaves only practice. */
  private get practiceMoves(): readonly Move[] | undefined {
    if (!this.result) return undefined;
    return this.practice ?? (tryOf(this.storage, this.daily.name, this.day) ? undefined : []);
  }

  protected override render(): TemplateResult {
    const { daily, day } = this;
    const { answer: puzzle, problem } = this.maker;
    const date = describeDay(day, { weekday: 'short', day: 'numeric', month: 'short' });
    const stage = [daily.title(), date, levelName(dailyLevel(day))].join(' · ');
    document.title = `${stage} · Pegroom`;
    const table = puzzle && this.tableOf(puzzle);
    if (table && roundHasEnded(table.view) && readPageState(pageStateSchema)?.isReviewing)
      return this.renderReview(table.view);
    this.reviewed = undefined;
    return this.renderPage({
      link: html`<a class="button quiet" href="daily">${msg('All days')}</a>`,
      stage,
      table,
      problem,
      cards: html`${this.renderResult()} ${this.renderOthers()} ${puzzle && this.renderRace(puzzle)}`,
    });
  }

  private renderReview(view: View): TemplateResult {
    this.reviewed ??= recordOf(view);
    return html`
      ${topBar(button(msg('Back to the game'), () => history.back(), { quiet: true }))}
      <main>${gameReview(this.reviewed, `pegroom-${this.daily.name}-${this.day}`)}</main>
    `;
  }

  /** A review has a history entry of its own, so that Back closes it. */
  private openReview(): void {
    history.pushState(history.state, '');
    keepPageState({ ...history.state, isReviewing: true });
    this.showOtherPage();
  }

  private showOtherPage(): void {
    scrollTo(0, 0);
    this.requestUpdate();
  }

  private tableOf(puzzle: Puzzle<AnyGame>): PuzzleTable {
    const { daily, day, result, practiceMoves } = this;
    const isPractice = practiceMoves !== undefined;
    const { state } = playPuzzle(puzzle, practiceMoves ?? tryOf(this.storage, daily.name, day)?.moves ?? []);
    const view = puzzleView(puzzle, state, isPractice);
    const hasEnded = roundHasEnded(view);
    const showResult = (): void => this.querySelector<HTMLElement>('.daily-result h2')?.focus();
    const buttons = [
      button(msg('Review'), () => this.openReview()),
      button(msg('Practise'), () => this.setPractice([])),
      button(msg('Share the result'), showResult, { primary: true }),
    ];
    return {
      view,
      headline: gameUi(daily).isSolved(view.game) ? msg('Solved!') : headlineOf(view),
      detail: this.detail(view, isPractice),
      roundKey: `${dailyPath(daily, day)} ${isPractice}`,
      buttons: hasEnded ? buttons : [],
      canRestart: isPractice && !hasEnded,
      allowsRetries: isPractice,
      isFinal: result !== undefined && !isPractice,
    };
  }

  private detail(view: View, isPractice: boolean): PuzzleTable['detail'] {
    const { result, game } = this;
    if (result && !isPractice) return msg(str`Your result: ${this.describe(result)}.`);
    const standing = isPractice ? msg('This is practice.') : msg('This try counts.');
    return html`<strong>${standing}</strong> ${game.detail(view)}`;
  }

  private describe(result: DailyResult): string {
    return [this.daily.describeResult(result), ...(result.undos > 0 ? [describeUndos(result.undos)] : [])].join(', ');
  }

  /** It holds no guess or jump. */
  private textToShare(result: DailyResult): string {
    const { daily, day } = this;
    const { current } = streaksOf(resultsOf(this.storage, daily.name), today());
    const streak = day === today() && current > 1 ? ` · ${describeStreak(current)}` : '';
    const { base } = this.address;
    return [
      `Pegroom · ${daily.title()} · ${day}`,
      `${result.isSolved ? '✅' : '❌'} ${this.describe(result)}${streak}`,
      ...(result.picture ?? []),
      ...(base ? [base.url + dailyPath(daily, day)] : []),
    ].join('\n');
  }

  private renderResult(): TemplateResult {
    const { daily, day, result, storage } = this;
    return html`
      <section class="card daily-result">
        <h2 tabindex="-1">${result ? msg('Your result') : msg('One try counts')}</h2>
        ${result ? html`<copy-field .label=${msg('Your result, to share')} .text=${this.textToShare(result)}></copy-field>` : html`<p>${daily.terms()}</p>`}
        ${day === this.openedOn || result?.isOnTime ? nothing : html`<p class="soft small">${msg('A past day counts in your results, but not in a streak.')}</p>`}
        ${dailyRecord(storage, daily, day)}
      </section>
    `;
  }

  private renderOthers(): TemplateResult | undefined {
    const others = allDailies().filter(({ name }) => name !== this.daily.name || this.day !== today());
    if (!this.result) return undefined;
    return html`<section class="card"><h2>${msg('Today’s puzzles')}</h2>${others.map((daily) => dailyTile(this.storage, daily))}</section>`;
  }

  private renderRace({ game }: Puzzle<AnyGame>): TemplateResult {
    const { setup } = gameUi(game);
    return whenLoaded(
      [setup],
      () => html`
        <section class="card">
          <a class="button" href="new/race${setup.loaded.writeQuery?.(game) ?? ''}">${msg('Race a friend on this')}</a>
          <p class="soft small">${this.daily.raceNote?.() ?? msg('The race has this very puzzle, and does not count as your try.')}</p>
        </section>
      `,
    );
  }

  protected override play(command: Command): void {
    const { daily, day, storage, practiceMoves } = this;
    const puzzle = this.maker.answer;
    if (!puzzle || (!practiceMoves && (this.result || command.type === 'restart'))) return;
    const before = this.tableOf(puzzle).view;
    const soFar = tryOf(storage, daily.name, day) ?? { moves: [], undos: 0, isOnTime: day === this.openedOn };
    const { state, moves } = playPuzzle(puzzle, movesAfter(practiceMoves ?? soFar.moves, command));
    const after = puzzleView(puzzle, state);
    if (practiceMoves) {
      this.setPractice(moves);
    } else {
      const { score, isSolved } = gameUi(daily);
      const undos = soFar.undos + Number(moves.length < soFar.moves.length);
      const ending = roundHasEnded(after)
        ? {
            score: score(after.game),
            isSolved: isSolved(after.game),
            picture: daily.drawResult?.(after.game, puzzle.game),
          }
        : undefined;
      keepTry(storage, { name: daily.name, day }, { ...soFar, moves, undos }, ending);
    }
    this.afterPlay(before, this.tableOf(puzzle), roundHasEnded(after));
  }

  private setPractice(moves: readonly Move[]): void {
    this.practice = moves;
    keepPageState({ practice: moves });
  }
}
