import { counted, type MastermindRecord, type Start, startBoard } from '@pegroom/core';
import { describeFinish, judgeRun } from '@pegroom/solver';
import { customElement, property } from 'lit/decorators.js';
import { PageElement } from '../element.ts';
import { Thought } from './thought.ts';

const START_BUDGET_MS = 3000;

export function describeFitting(count: number | undefined): string {
  if (count === undefined) return 'Too many codes still fit to count.';
  return count === 1 ? 'Only 1 code still fits.' : `${count.toLocaleString('en')} codes still fit.`;
}

/** A sentence: how many codes fit a round's rows. */
@customElement('codes-left')
export class CodesLeft extends PageElement {
  @property({ attribute: false }) record!: MastermindRecord;

  private readonly count = new Thought(
    this,
    async (solver, { rules, rows }) => describeFitting(await solver.countFitting(rules, rows)),
    () => ({ rules: this.record.rules, rows: this.record.rows }),
  );

  protected override render(): string {
    return this.count.answer ?? this.count.problem ?? 'Counting the codes that fit…';
  }
}

/** A sentence: the best score that a start allows, or how a given score compares with it. */
@customElement('best-possible')
export class BestPossible extends PageElement {
  @property({ attribute: false }) start!: Start;
  @property({ attribute: false }) score?: number;

  private readonly finish = new Thought(
    this,
    (solver, start) => solver.solveBoard(startBoard(start), START_BUDGET_MS),
    () => this.start,
  );

  protected override render(): string {
    const { answer, problem } = this.finish;
    if (!answer) return problem ?? 'Working out the best possible score…';
    if (this.score !== undefined) return judgeRun(this.score, answer);
    return answer.proven
      ? `Best possible score: ${describeFinish(answer)}.`
      : `Best score found: ${counted(answer.best, 'marble')}. Fewer may be possible.`;
  }
}
