import { msg, str } from '@lit/localize';
import {
  brokenClue,
  CLASSIC_RULES,
  type Clue,
  feedback,
  type MastermindRecord,
  type Row,
  type Rules,
  statusOf,
} from '@pegroom/core';
import type { MastermindView } from '@pegroom/protocol';
import { colorName } from '@pegroom/words';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { BoxSize, PageElement } from '../../parts/element.ts';
import type { Draft } from './draft.ts';
import { describeClueFeedback, describeCode, describeRow, feedbackPegs, hiddenPeg, isCluePuzzle, peg } from './peg.ts';
import './mastermind-board.css';

interface Fit {
  /** Rows run down one column, then down the next. */
  readonly columns: number;
  /** The height of a row, in pixels. */
  readonly unit: number;
  /** From one peg to the next along a row, in pixels. */
  readonly pitch: number;
  readonly scrolls: boolean;
}

/** Rather than shrink below this, the rows scroll. */
const SMALLEST_UNIT = 30;
/** Clues are compared with one another, so it is worth more to see them all at once. */
const SMALLEST_CLUE_UNIT = 22;
/** Empty rows scroll out of sight sooner than make the pegs smaller than this. */
const COMFORTABLE_UNIT = 44;
const FEWEST_IN_SIGHT = 5;
const LONG_BOARD = 24;
const LARGEST_UNIT = 150;
/** Another column must make the pegs this much larger to be worth the break in the rows. */
const COLUMN_GAIN = 1.2;
/** In units, as the stylesheet lays them out. */
const FRAME = { width: 0.5, height: 2.05, rowExtras: 1.15, key: 0.36, shield: 1.35, pencilMarks: 1.8 };

/** The rows that scroll. A clue puzzle's answer stays in sight below them. */
function countListed(rules: Rules): number {
  return (rules.clues?.length ?? 0) + (isCluePuzzle(rules) ? 0 : rules.guesses);
}

/**
 * The layout that shows the largest pegs in a box, of which `reserved` units of height are for something else. Only the
 * first `used` rows need to be in sight.
 */
export function fitBoard(rules: Rules, width: number, height: number, reserved = 0, used = countListed(rules)): Fit {
  const [{ pegs }, rows] = [rules, countListed(rules)];
  const besidePegs = FRAME.rowExtras + FRAME.key * Math.ceil(pegs / 2);
  // A board this long scrolls on any screen, so a large screen gets larger pegs and not more rows.
  const smallest = Math.max(
    isCluePuzzle(rules) ? SMALLEST_CLUE_UNIT : SMALLEST_UNIT,
    rows > LONG_BOARD ? Math.min(height / 10, width / 20) : 0,
  );
  const fitIn = (columns: number, least = smallest): Fit => {
    const byWidth = width / (columns * (pegs + besidePegs) + FRAME.width);
    const byHeight = height / (Math.ceil(rows / columns) + FRAME.height + reserved);
    const unit = Math.floor(Math.min(byWidth, Math.max(byHeight, least), LARGEST_UNIT));
    const spare = ((width - unit * FRAME.width) / columns - unit * besidePegs) / pegs;
    // Pencil marks need the width, however low the rows are.
    const pitch = Math.floor(Math.min(spare, Math.max(unit * 1.12, Math.min(unit * (rules.clues ? 2.4 : 1.6), 52))));
    return { columns, unit, pitch, scrolls: byHeight < unit };
  };
  // In one column, a puzzle's pegs stand over the holes of its answer.
  if (isCluePuzzle(rules) && fitIn(1).unit > SMALLEST_UNIT * COLUMN_GAIN) return fitIn(1);
  const whole = [1, 2, 3]
    .filter((columns) => columns === 1 || (rows / columns >= 4 && rows <= LONG_BOARD))
    .map((columns) => fitIn(columns))
    .reduce((best, fit) => (fit.unit > best.unit * COLUMN_GAIN ? fit : best));
  if (whole.columns > 1 || used >= rows) return whole;
  const byUsedRows = height / (Math.max(used, FEWEST_IN_SIGHT) + FRAME.height + reserved);
  return fitIn(1, Math.max(smallest, Math.min(COMFORTABLE_UNIT, byUsedRows)));
}

const NO_FEEDBACK = { black: 0, white: 0 };

function describeSlot(letter: string, place: number, isFaceDown: boolean, isHeld: boolean): string {
  if (!letter) return msg(str`Hole ${place + 1}: empty`);
  if (isFaceDown) return msg(str`Hole ${place + 1}: hidden`);
  const name = colorName(letter);
  return isHeld ? msg(str`Hole ${place + 1}: ${name}, held`) : msg(str`Hole ${place + 1}: ${name}`);
}

/** The row that is being entered, whose holes are buttons. */
export function draftHoles(
  { slots, cursor, held }: Draft,
  faceDown: boolean,
  onTap: (place: number) => void,
): TemplateResult {
  const slot = (letter: string, place: number): TemplateResult => html`
    <button
      type="button"
      class="slot ${classMap({ cursor: place === cursor, held: held.includes(place) })}"
      data-slot=${place}
      aria-label=${describeSlot(letter, place, faceDown, held.includes(place))}
      @click=${() => onTap(place)}
    >
      ${!letter ? nothing : faceDown ? hiddenPeg() : peg(letter)}
    </button>
  `;
  return html`<span class="holes" role="group" aria-label=${msg('Your pegs')}>${slots.map(slot)}</span>`;
}

/** Draws a round. A draft is drawn in the row where it will be played. A tap goes out as `slot`, or as `row` on a played row. */
@customElement('mastermind-board')
export class MastermindBoard extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) game!: MastermindView;
  @property({ attribute: false }) draft?: Draft;
  /** In a review: the row under study, and the earlier one that ruled it out. */
  @property({ attribute: false }) study?: { readonly row: number; readonly clash?: number };
  /** The rows that a teacher points at. While `marking`, any played row or clue can be chosen. */
  @property({ attribute: false }) marked: readonly number[] = [];
  @property({ type: Boolean }) marking = false;
  /** The clues that a hint uses, counted from 0. */
  @property({ attribute: false }) usedClues: readonly number[] = [];
  /** An answer that was tried and not played. The clue that it breaks is shown, as for one that was played. */
  @property() tried?: string;
  @property({ attribute: false }) pencilMarks?: TemplateResult;
  /** Keeps the code face down, even for its maker. */
  @property({ type: Boolean }) covered = false;
  @property({ type: Boolean }) picture = false;

  private readonly box = new BoxSize(this);
  private scrolledFor = '';

  protected override render(): TemplateResult {
    const { rules, game, box, pencilMarks, usedClues } = this;
    const isPuzzle = isCluePuzzle(rules);
    const showsShield = !isPuzzle || game.status === 'setting' || game.status === 'lost';
    const reserved = (pencilMarks ? FRAME.pencilMarks : 0) + (isPuzzle && showsShield ? FRAME.shield : 0);
    // Where a hint leaves no room for all the clues, those that it speaks of are shown together.
    const showsUsed = isPuzzle && usedClues.length > 0 && fitBoard(rules, box.width, box.height, reserved).scrolls;
    const isShown = (_: unknown, index: number): boolean => !showsUsed || usedClues.includes(index);
    const shown = { ...rules, clues: rules.clues?.filter(isShown) };
    const used = this.picture ? undefined : (shown.clues?.length ?? 0) + game.rows.length + 1;
    const { columns, unit, pitch } = fitBoard(shown, box.width, box.height, reserved, used);
    const layout = `--unit: ${unit}px; --pitch: ${pitch}px; --rows: ${Math.ceil(countListed(shown) / columns)}`;
    const guesses = Array.from({ length: rules.guesses }, (_, index) => this.renderRow(index, game.rows[index]));
    const broken = this.brokenClue;
    return html`
      <div class="mastermind wood" .style=${layout}>
        ${showsShield ? html`<div class="shield ${columns === 1 ? 'in-line' : ''}">${this.renderSecret()}</div>` : nothing}
        <div class="listed">
          <ol class="rows" aria-label=${isPuzzle ? msg('Clues') : msg('Guesses')} tabindex=${this.picture ? nothing : 0} @scroll=${this.showMoreClues}>
            ${rules.clues?.map((clue, index) => (isShown(clue, index) ? this.renderClue(clue, index, index === broken) : nothing))} ${isPuzzle ? nothing : guesses}
          </ol>
        </div>
        ${isPuzzle ? html`<ol class="answer">${guesses}</ol>` : nothing} ${pencilMarks}
      </div>
    `;
  }

  /** Brings the row that matters into sight when it or the layout changes, and otherwise leaves the scrolling alone. */
  protected override updated(): void {
    const { rules, marked, usedClues, box } = this;
    const guess = this.study?.row ?? marked[marked.length - 1] ?? this.game.rows.length;
    const ofGuess = isCluePuzzle(rules) ? 0 : (rules.clues?.length ?? 0) + Math.min(guess, rules.guesses - 1);
    const index = guess < 0 ? -1 - guess : (usedClues[usedClues.length - 1] ?? this.brokenClue ?? ofGuess);
    const position = `${index} ${box.width} ${box.height}`;
    const rows = this.querySelector('.rows');
    const row = rows?.children[index];
    this.showMoreClues();
    if (position === this.scrolledFor || !rows || !(row instanceof HTMLElement)) return;
    this.scrolledFor = position;
    // The row after it shows too, unless that would cut off the first.
    const overflow = row.offsetTop + row.offsetHeight - rows.clientHeight;
    rows.scrollTop = overflow > 0 ? overflow + row.offsetHeight : 0;
  }

  /** A phone shows no scroll bar, and a puzzle cannot be solved by someone who misses a clue. */
  private showMoreClues(): void {
    const rows = this.querySelector('.rows');
    if (!rows || !this.rules.clues) return;
    rows.parentElement?.classList.toggle('more-above', rows.scrollTop > 4);
    rows.parentElement?.classList.toggle(
      'more-below',
      isCluePuzzle(this.rules) && rows.scrollHeight - rows.scrollTop - rows.clientHeight > 4,
    );
  }

  /** The first clue that speaks against the guess under study, or against a puzzle's answer. */
  private get brokenClue(): number | undefined {
    const { rules, game, study, tried } = this;
    const code = tried ?? game.rows[study?.row ?? (isCluePuzzle(rules) ? 0 : -1)]?.guess;
    return code ? brokenClue(rules, code)?.clue : undefined;
  }

  private renderClue(clue: Clue, index: number, clashing: boolean): TemplateResult {
    const state = { clashing, used: this.usedClues.includes(index), marked: this.marked.includes(-1 - index) };
    const words = `${msg(str`Clue ${index + 1}: ${describeCode(clue.guess)}.`)} ${describeClueFeedback(clue)}`;
    return html`
      <li class="row clue ${classMap(state)}">
        <span class="row-number" aria-hidden="true">${index + 1}</span>
        ${this.renderHoles(this.pegsOf(clue.guess), words)} ${feedbackPegs(this.rules.pegs, clue)}
        ${this.marking ? this.renderRowButton(-1 - index) : nothing}
      </li>
    `;
  }

  private renderSecret(): TemplateResult {
    const { game, draft, covered } = this;
    if (game.status === 'setting') {
      return draft ? this.renderDraft(draft, covered) : this.renderHoles([], msg('The code is not set yet.'));
    }
    if (game.secret && !covered)
      return this.renderHoles(this.pegsOf(game.secret), msg(str`The code: ${describeCode(game.secret)}.`));
    return this.renderHoles(this.pegsOf(''), msg('The code is hidden.'));
  }

  private renderRow(index: number, row: Row | undefined): TemplateResult {
    const isCurrent = this.game.status === 'playing' && index === this.game.rows.length;
    const { draft, study } = this;
    const state = {
      current: isCurrent || index === study?.row,
      broken: row?.black === this.rules.pegs && !study,
      clashing: index === study?.clash,
      marked: this.marked.includes(index),
      later: study !== undefined && index > study.row,
    };
    const words = row ? describeRow(row, index) : msg(str`Guess ${index + 1}.`);
    return html`
      <li class="row ${classMap(state)}" aria-hidden=${!row && !isCurrent}>
        <span class="row-number" aria-hidden="true">${isCluePuzzle(this.rules) ? '?' : index + 1}</span>
        ${isCurrent && draft ? this.renderDraft(draft, false) : this.renderHoles(row ? this.pegsOf(row.guess) : [], words)}
        ${feedbackPegs(this.rules.pegs, row ?? NO_FEEDBACK)}
        ${row ? this.renderRowButton(index) : nothing}
      </li>
    `;
  }

  private renderRowButton(index: number): TemplateResult | undefined {
    const { marking, study, draft } = this;
    if (!marking && !study && !draft) return undefined;
    const other = study ? msg(str`Study guess ${index + 1}`) : msg(str`Reuse guess ${index + 1}`);
    const mark = index < 0 ? msg(str`Mark clue ${-index}`) : msg(str`Mark guess ${index + 1}`);
    // Only marking needs a tab stop, because the arrow keys already study and reuse rows.
    return html`
      <button
        type="button"
        class="whole-row"
        tabindex=${marking ? 0 : -1}
        aria-label=${marking ? mark : other}
        aria-pressed=${marking ? this.marked.includes(index) : nothing}
        @click=${() => this.emit('row', index)}
      ></button>
    `;
  }

  /** An empty code is one that the viewer may not see, and is drawn face down. */
  private pegsOf(code: string): TemplateResult[] {
    return code ? [...code].map(peg) : Array.from({ length: this.rules.pegs }, hiddenPeg);
  }

  private renderHoles(pegs: readonly TemplateResult[], words: string): TemplateResult {
    return html`
      <span class="holes" role="img" aria-label=${words}>
        ${Array.from({ length: this.rules.pegs }, (_, place) => html`<span class="slot">${pegs[place]}</span>`)}
      </span>
    `;
  }

  private renderDraft(draft: Draft, faceDown: boolean): TemplateResult {
    return draftHoles(draft, faceDown, (place) => this.emit('slot', place));
  }
}

export function roundView({ kind, rules, rows, secret }: MastermindRecord): MastermindView {
  // A record's code has been set, even where it is not shown.
  return { kind, status: statusOf({ kind, rules, rows, secret: secret ?? '' }), rows: [...rows], secret };
}

/** The home page's picture. */
export function showcase(): TemplateResult {
  const rows = ['BBGG', 'ROPG', 'YRBO', 'RYPB'].map((guess) => ({ guess, ...feedback('RYOB', guess) }));
  const game: MastermindView = { kind: 'mastermind', status: 'playing', rows };
  return html`<mastermind-board picture .rules=${{ ...CLASSIC_RULES, guesses: 6 }} .game=${game}></mastermind-board>`;
}
