import { type SolitaireRecord, sameJump, startBoard } from '@pegroom/core';
import { describeFinish, explainRun, type Finish, type RunReview } from '@pegroom/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { finishCurve } from '../../review/curve.ts';
import { Thought } from '../../solver/thought.ts';

const BUDGET_MS = 1500;

interface Reading {
  readonly record: SolitaireRecord;
  readonly review: RunReview;
}

/** What an earlier reading says of the positions that the game still has in common with it. */
function stillKnown(earlier: Reading | undefined, { jumps }: SolitaireRecord): Finish[] {
  if (!earlier) return [];
  const parting = earlier.record.jumps.findIndex(
    (jump, index) => !sameJump(jump, jumps[index] ?? { from: jump.to, to: jump.to }),
  );
  return earlier.review.finishes.slice(0, parting < 0 ? undefined : parting + 1);
}

/** The best finish still possible in a game that goes on. A tap on its curve goes out as `step`. */
@customElement('finish-meter')
export class FinishMeter extends PageElement {
  @property({ attribute: false }) record!: SolitaireRecord;
  @property({ type: Number }) step = 0;

  private readonly reading: Thought<SolitaireRecord, Reading> = new Thought(
    this,
    async (solver, record) => {
      const known = stillKnown(this.reading.value, record);
      return {
        record,
        review: await solver.reviewRun(startBoard(record.start), record.jumps, BUDGET_MS, undefined, known),
      };
    },
    () => this.record,
  );

  protected override render(): TemplateResult {
    const { value, problem } = this.reading;
    const known = stillKnown(value, this.record);
    const finish = known[this.step];
    const review = value && known.length === value.review.finishes.length ? value.review : undefined;
    return html`
      <div class="meter-curve">${review ? finishCurve(review, this.step, (step) => this.emit('step', step)) : nothing}</div>
      <p>
        ${problem ?? `Best finish from here: ${finish ? `${describeFinish(finish)}.` : '…'}`}
        ${review?.lostBy === undefined ? nothing : explainRun(review)}
      </p>
    `;
  }
}
