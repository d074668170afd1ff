import { msg, str } from '@lit/localize';
import type { Clue, MastermindView, Rules } from '@pegroom/core';
import { allMarks, type Deduction, explainDeduction, type PencilMarks } from '@pegroom/solver';
import { colorName } from '@pegroom/words';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { button } from '../../parts/button.ts';
import { differs, type PageElement } from '../../parts/element.ts';
import { SolverTask } from '../../parts/solver-task.ts';
import type { Draft } from './draft.ts';
import { describeCode, feedbackPegs, isCluePuzzle, peg } from './peg.ts';
import { describeBrokenClue, solverJob } from './solver.ts';
import './clue-notes.css';

type Host = PageElement & { readonly rules: Rules; readonly game: MastermindView };

/** The row that the notes belong to. */
interface Entry {
  read(): { readonly draft: Draft; readonly isNoting: boolean };
  edit(draft: Draft, words: string): void;
  setNoting(isOn: boolean): void;
}

interface Question {
  readonly round: string;
  readonly rules: Rules;
  readonly marks: PencilMarks;
}

const findDeduction = solverJob(async (solver, question: Question) => ({
  ...question,
  deduction: await solver.nextDeduction(question.rules, question.marks),
}));

/** Makes the change from `before` to `after` in marks that may since have been changed by hand. */
export function mergeMarks(colors: string, marks: PencilMarks, before: PencilMarks, after: PencilMarks): string[] {
  return marks.map((now, hole) => {
    const has = (each: PencilMarks, color: string): boolean => each[hole]?.includes(color) ?? false;
    const stays = (color: string): boolean =>
      has(before, color) === has(after, color) ? now.includes(color) : has(after, color);
    return [...colors].filter(stays).join('');
  });
}

/** What a game with clues adds to a player's board: pencil marks, the next deduction, and why an answer is wrong. */
export class ClueNotes {
  readonly #host: Host;
  readonly #entry: Entry;
  readonly #task: SolverTask<Question, Question & { deduction?: Deduction }>;
  /** The hole whose marks are being made. One past the last stands for all of them. */
  #hole = 0;
  #hint: (Question & { readonly deduction: Deduction }) | undefined;
  #rejected: string | undefined;

  constructor(host: Host, entry: Entry) {
    this.#host = host;
    this.#entry = entry;
    this.#task = new SolverTask(host, findDeduction);
  }

  get #marks(): PencilMarks {
    return this.#entry.read().draft.marks ?? allMarks(this.#host.rules);
  }

  get #isOnAll(): boolean {
    return this.#hole >= this.#host.rules.pegs;
  }

  /** The marks with the hint's deduction in them, while there is a hint that the marks do not hold yet. */
  get #hintedMarks(): string[] | undefined {
    const [hint, { rules, game }] = [this.#hint, this.#host];
    if (hint?.round !== this.#entry.read().draft.round || game.status !== 'playing') return undefined;
    const merged = mergeMarks(rules.colors, this.#marks, hint.marks, hint.deduction.marks);
    return differs(merged, this.#marks) ? merged : undefined;
  }

  get deduction(): Deduction | undefined {
    return this.#hintedMarks && !this.wrongAnswer ? this.#hint?.deduction : undefined;
  }

  /** The answer that was rejected, for as long as the row holds it. */
  get wrongAnswer(): string | undefined {
    return this.#rejected === this.#entry.read().draft.slots.join('') ? this.#rejected : undefined;
  }

  /** The colours that are crossed out where the next tap on one would count. */
  get struck(): string {
    const { draft, isNoting } = this.#entry.read();
    const hole = isNoting ? this.#hole : draft.cursor;
    const left = this.#marks[hole] ?? this.#marks.join('');
    return [...this.#host.rules.colors].filter((color) => !left.includes(color)).join('');
  }

  get instruction(): string {
    return this.#isOnAll
      ? msg('Choose what to cross out in every hole.')
      : msg(str`Choose what to cross out in hole ${this.#hole + 1}.`);
  }

  toggle(color: string): void {
    const { colors } = this.#host.rules;
    const returns = this.struck.includes(color);
    const toggled = (left: string): string =>
      [...colors].filter((each) => (each === color ? returns : left.includes(each))).join('');
    const marks = this.#marks.map((left, hole) => (this.#isOnAll || hole === this.#hole ? toggled(left) : left));
    const name = colorName(color);
    this.#write(marks, returns ? msg(str`${name} is back.`) : msg(str`${name} struck out.`));
  }

  moveBy(stride: number): void {
    const count = this.#host.rules.pegs + 1;
    this.#choose((this.#hole + stride + count) % count);
  }

  /** Whether the row is full and breaks a clue, which is then shown. */
  rejectsAnswer(): boolean {
    const { slots, cursor } = this.#entry.read().draft;
    const reason = cursor < 0 ? describeBrokenClue(this.#host.rules, slots.join('')) : undefined;
    if (!reason) return false;
    this.#rejected = slots.join('');
    this.#host.emit('say', reason);
    this.#host.requestUpdate();
    return true;
  }

  renderMarks(): TemplateResult {
    const { colors, pegs } = this.#host.rules;
    const { isNoting } = this.#entry.read();
    const hinted = this.deduction && this.#hintedMarks;
    const choice = (hole: number, content: unknown): TemplateResult => html`
      <button
        type="button"
        class=${hole < pegs ? 'of-hole' : 'of-all'}
        aria-label=${this.#describeHole(hole)}
        aria-pressed=${isNoting && hole === this.#hole}
        @click=${() => (isNoting && hole === this.#hole ? this.#entry.setNoting(false) : this.#choose(hole))}
      >${content}</button>
    `;
    const mark = (color: string, left: string, hole: number): TemplateResult => {
      const isOut = !left.includes(color);
      const isHinted = hinted?.[hole]?.includes(color) === isOut;
      return html`<span class="mark ${classMap({ out: isOut, hinted: isHinted })}">${isOut ? nothing : peg(color)}</span>`;
    };
    return html`
      <div class="pencil-marks" role="group" aria-label=${msg('Pencil marks')} .style=${`--key-columns: ${Math.ceil(pegs / 2)}; --across: ${Math.max(3, Math.ceil(Math.sqrt(colors.length)))}`}>
        ${this.#marks.map((left, hole) =>
          choice(
            hole,
            [...colors].map((color) => mark(color, left, hole)),
          ),
        )}
        ${choice(pegs, msg('All'))}
      </div>
    `;
  }

  renderAdvice(): TemplateResult | undefined {
    const { rules, game } = this.#host;
    const played = isCluePuzzle(rules) ? game.rows[0]?.guess : undefined;
    const broken = describeBrokenClue(rules, played ?? this.wrongAnswer);
    if (broken) return html`<div class="clue-advice wrong"><p>${broken}</p></div>`;
    const { deduction } = this;
    const close = (): void => {
      this.#hint = undefined;
      this.#host.requestUpdate();
      this.#host.querySelector<HTMLElement>('.deduce')?.focus();
    };
    return (
      deduction &&
      html`<div class="clue-advice"><p tabindex="0">${explainDeduction(deduction, rules)}</p>${button('×', close, { label: msg('Close the hint') })}</div>`
    );
  }

  /** One button asks and then applies, so that the focus stays on it from step to step. */
  renderHintButton(): TemplateResult {
    const hinted = this.deduction && this.#hintedMarks;
    const { isRunning } = this.#task;
    const press = (): void => {
      if (hinted) this.#write(hinted, msg('The pencil marks now show it.'));
      else if (!isRunning) void this.#ask();
    };
    return html`<button type="button" class="button deduce ${isRunning ? 'busy' : ''}" @click=${press}>${hinted ? msg('Mark it') : msg('Hint')}</button>`;
  }

  #describeHole(hole: number): string {
    const left = this.#marks[hole];
    if (left === undefined) return msg('All holes');
    return left
      ? msg(str`Marks of hole ${hole + 1}: ${describeCode(left)}`)
      : msg(str`Marks of hole ${hole + 1}: none left`);
  }

  #choose(hole: number): void {
    this.#hole = hole;
    this.#entry.setNoting(true);
    this.#host.emit('say', `${this.#describeHole(hole)}. ${this.instruction}`);
    this.#host.requestUpdate();
  }

  #write(marks: string[], words: string): void {
    this.#entry.edit({ ...this.#entry.read().draft, marks }, words);
    // Or it would come back when a mark is put back.
    if (!this.#hintedMarks) this.#hint = undefined;
  }

  async #ask(): Promise<void> {
    const host = this.#host;
    await this.#task.run([{ round: this.#entry.read().draft.round, rules: host.rules, marks: this.#marks }]);
    const { answer, problem } = this.#task;
    const deduction = answer?.deduction;
    if (!deduction)
      return host.emit('remark', problem ?? msg('Your pencil marks already show all that the clues tell.'));
    this.#hint = { ...answer, deduction };
    this.#rejected = undefined;
    host.emit('hint-taken');
    host.emit('say', explainDeduction(deduction, host.rules));
    host.requestUpdate();
  }
}

/** For the card with the rules. */
export function clueRules(clues: readonly Clue[]): TemplateResult {
  const hasBlackOnly = clues.some(({ white }) => white === undefined);
  return html`
    ${hasBlackOnly ? html`<p class="legend black-only-legend">${feedbackPegs(2, { black: 2 })} ${msg('A number counts the black pegs of a clue whose white pegs are not told.')}</p>` : nothing}
    <p>${msg('The shaded rows are clues. The code fits them all, and they cost no guesses.')}</p>
    <details>
      <summary>${msg('Pencil marks')}</summary>
      <p>${msg(html`The small pegs are your pencil marks. Tap those of a hole, and then what to cross out. On a keyboard, <kbd>-</kbd> turns Notes on and off, and <kbd>←</kbd> and <kbd>→</kbd> choose the hole.`)}</p>
    </details>
  `;
}
