import { msg } from '@lit/localize';
import type { GameRecord, Jump } from '@pegroom/core';
import type { GuessHint, JumpHint } from '@pegroom/solver';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { positionOf } from '../boards/solitaire/position.ts';
import { differs, PageElement } from '../element.ts';
import { type Solver, Thought } from './thought.ts';

export type Hint = GuessHint | JumpHint;

/** Asks the solver, or stops it. The answer goes out as `hint`, and a failure as `remark`. */
@customElement('hint-button')
export class HintButton extends PageElement {
  @property({ attribute: false }) record!: GameRecord;
  @property() label?: string;

  private lastLine: readonly Jump[] = [];
  private readonly thought = new Thought(this, (solver, record: GameRecord) => this.findHint(solver, record));

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('record') && differs(changed.get('record'), this.record)) this.stop();
  }

  protected override render(): TemplateResult {
    const { isThinking } = this.thought;
    return html`
      <button type="button" class="button ${isThinking ? 'busy' : ''}" @click=${isThinking ? this.stop : this.ask}>
        ${isThinking ? msg('Stop') : (this.label ?? msg('Hint'))}
      </button>
    `;
  }

  private wasStopped = false;

  private stop(): void {
    this.wasStopped = true;
    this.thought.abort();
  }

  private async ask(): Promise<void> {
    this.wasStopped = false;
    await this.thought.run([this.record]);
    const { answer, problem } = this.thought;
    if (!this.wasStopped) this.emit(answer ? 'hint' : 'remark', answer ?? problem);
  }

  private async findHint(solver: Solver, record: GameRecord): Promise<Hint> {
    if (record.kind === 'mastermind') return solver.hintGuess(record.rules, record.rows);
    const hint = await solver.hintJump(positionOf(record), this.lastLine);
    this.lastLine = hint.line;
    return hint;
  }
}
