import { nameOf } from '@pegroom/client';
import { counted, describeJump, firstMoves, type Jump, type SolitaireRecord, scoreOf, startBoard } from '@pegroom/core';
import { explainJump, explainRun, judgeRun, type RunReview } from '@pegroom/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { recordBoard } from '../boards/record-board.ts';
import type { Arrow } from '../boards/solitaire/jump-arrows.ts';
import { button } from '../parts/button.ts';
import { Thought } from '../solver/thought.ts';
import { finishCurve } from './curve.ts';
import { Review } from './review.ts';

const BUDGET_MS = 25_000;
const MS_PER_JUMP = 800;

/** Step `n` is the position after `n` jumps, with the next one drawn on it. */
@customElement('solitaire-review')
export class SolitaireReview extends Review<SolitaireRecord, RunReview> {
  /** The step at which the better line that is on the board leaves the game. */
  @state() private fork?: number;
  private betterLine: readonly Jump[] = [];
  private player?: number;

  protected readonly thought = new Thought<SolitaireRecord, RunReview>(
    this,
    (solver, { start, jumps }, onProgress) => solver.reviewRun(startBoard(start), jumps, BUDGET_MS, onProgress),
    () => this.record,
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.player);
  }

  protected get headline(): string {
    if (this.fork !== undefined) return `The better line leaves ${counted(this.scoreOf(this.shown), 'marble')}`;
    const { player } = this.record;
    const marbles = counted(this.scoreOf(this.record), 'marble');
    return player ? `${nameOf({ name: player })} left ${marbles}` : `${marbles} left`;
  }

  protected get step(): number {
    const bests = this.findings?.finishes.map(({ best }) => best) ?? [];
    const firstFall = bests.findIndex((best, step) => best < (bests[step + 1] ?? 0));
    return this.chosenStep ?? (firstFall < 0 ? this.record.jumps.length : firstFall);
  }

  protected get shown(): SolitaireRecord {
    const { record, fork } = this;
    if (fork === undefined) return record;
    return { ...record, jumps: [...record.jumps.slice(0, fork), ...this.betterLine] };
  }

  protected get branchAt(): number {
    return this.step;
  }

  protected override go(step: number): void {
    clearTimeout(this.player);
    if (this.fork !== undefined && step < this.fork) this.fork = undefined;
    super.go(step);
  }

  protected renderBoard(review: RunReview | undefined): TemplateResult {
    const { shown, step } = this;
    const next = shown.jumps[step];
    const better = review && this.hasBetter(review) ? review.finishes[step]?.line[0] : undefined;
    const kind = this.fork !== undefined ? 'best' : review?.mistakes.includes(step) ? 'mistake' : 'played';
    const arrows: Arrow[] = [];
    if (next) arrows.push({ ...next, kind });
    if (better) arrows.push({ ...better, kind: 'best' });
    return recordBoard(firstMoves(shown, step), { arrows });
  }

  protected renderFindings(review: RunReview): TemplateResult {
    const [fromStart] = review.finishes;
    const { fork } = this;
    return html`
      <h2>${explainRun(review)}</h2>
      ${finishCurve(review, fork ?? this.step, (step) => this.showGame(step))}
      <div class="finding" aria-live="polite">${this.renderJump(review)}</div>
      ${fork !== undefined || this.hasBetter(review) ? button(fork === undefined ? 'Play the better line' : 'Show what was played', () => (fork === undefined ? this.playBetterLine() : this.showGame(fork)), { primary: true }) : nothing}
      <p class="soft small">
        The numbers are the fewest marbles that could still be left, so the curve falls as the game gets worse. Squares are mistakes, and hollow dots are not proved.
        ${fromStart && judgeRun(this.scoreOf(this.record), fromStart)}
      </p>
    `;
  }

  private renderJump(review: RunReview): TemplateResult {
    const { step } = this;
    const jump = this.shown.jumps[step];
    if (!jump) return html`<p>The end: ${counted(this.scoreOf(this.shown), 'marble')} left.</p>`;
    const better = this.hasBetter(review) ? review.finishes[step]?.line[0] : undefined;
    return html`
      <p><strong>Jump ${step + 1}:</strong> ${describeJump(jump)}. ${this.fork === undefined ? explainJump(review, step) : nothing}</p>
      ${better ? html`<p>The gold arrow ${review.mistakes.includes(step) ? 'was better' : 'is the best found'}: ${describeJump(better)}.</p>` : nothing}
    `;
  }

  private scoreOf({ start, jumps }: SolitaireRecord): number {
    return scoreOf(startBoard(start)) - jumps.length;
  }

  /** Whether a line is known from here that beats any known after the jump that was played. */
  private hasBetter({ finishes }: RunReview): boolean {
    const [here, after] = finishes.slice(this.step);
    return this.fork === undefined && here !== undefined && after !== undefined && here.best < after.best;
  }

  private showGame(step: number): void {
    this.fork = undefined;
    this.go(step);
  }

  private playBetterLine(): void {
    this.fork = this.step;
    this.betterLine = this.findings?.finishes[this.step]?.line ?? [];
    const advance = (): void => {
      this.go(this.step + 1);
      if (this.step < this.shown.jumps.length) this.player = window.setTimeout(advance, MS_PER_JUMP);
    };
    advance();
  }
}
