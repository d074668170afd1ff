import { msg } from '@lit/localize';
import {
  accept,
  boardToText,
  type Cell,
  cellsOf,
  marblesOf,
  PUZZLE_NAMES,
  parseBoard,
  puzzleStart,
  type Result,
  type Start,
  sameCell,
  startBoard,
  startOf,
} from '@pegroom/core';
import { checkBoardSize } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ShareAddress } from '../device/share-address.ts';
import { PageElement } from '../element.ts';
import { button } from '../parts/button.ts';
import '../parts/copy-field.ts';
import { errorLine } from '../parts/fields.ts';
import { Thought } from '../solver/thought.ts';
import { isSameStart, puzzleTitle } from './titles.ts';

export function toggleMarble<Position extends Start>(start: Position, cell: Cell): Position {
  const marbles = marblesOf(startBoard(start));
  const others = marbles.filter((each) => !sameCell(each, cell));
  return { ...start, marbles: others.length < marbles.length ? others : [...others, cell] };
}

function readPosition(text: string): Result<Start> {
  const board = parseBoard(text);
  if (!board.ok) return board;
  const start = checkBoardSize(startOf(board.value));
  return start.ok ? accept({ ...start.value, marbles: marblesOf(board.value) }) : start;
}

function problemWith(text: string): string | undefined {
  const start = readPosition(text);
  return start.ok || !text.trim() ? undefined : start.error.message;
}

/** By this device's calendar, as 20261225. */
function today(): number {
  const now = new Date();
  return 10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
}

/** The rows alone tell the shape. It is named after them because chat apps cut a link that ends in an underscore. */
export function positionQuery(start: Start): string {
  const rows = boardToText(startBoard(start)).replace(/ /g, '').replace(/\n/g, '/');
  return `?position=${rows}&board=${start.shape}`;
}

/** Puzzles, and a position of one's own. It also reads what the page's address asks for. Each goes out as `start`. */
@customElement('position-fields')
export class PositionFields extends PageElement {
  @property({ attribute: false }) start!: Start;

  /** Worded when it is shown, so that it follows a change of language. */
  @state() private problem?: () => string | undefined;
  private readonly address = new ShareAddress(this);
  private readonly daily = new Thought(this, (solver, day: number) => solver.dailyPuzzle(day), today);

  protected override firstUpdated(): void {
    const query = new URLSearchParams(location.search);
    const position = query.get('position');
    if (position !== null) this.read(position.replace(/\//g, '\n'));
    else if (query.has('daily')) void this.chooseDaily();
  }

  protected override render(): TemplateResult {
    const { start, daily } = this;
    const { base } = this.address;
    const isDaily = daily.answer !== undefined && isSameStart(daily.answer, start);
    const onPaste = ({ target }: Event): void => {
      if (target instanceof HTMLTextAreaElement) this.read(target.value);
    };
    return html`
      <div class="field" role="group" aria-label=${msg('Puzzles')}>
        <span>${msg('Puzzles')}</span>
        <div class="buttons puzzles">
          ${button(msg('Daily'), () => void this.chooseDaily(), { pressed: isDaily })}
          ${PUZZLE_NAMES.map((name) => button(puzzleTitle(name), () => this.choose(puzzleStart(name)), { pressed: isSameStart(puzzleStart(name), start) }))}
        </div>
      </div>
      <p class="soft">${msg('Or make your own: tap the board to add and remove marbles.')}</p>
      <div class="buttons even">
        ${button(msg('Clear'), () => this.choose({ ...start, marbles: [] }))}
        ${button(msg('Fill'), () => this.choose({ ...start, marbles: [...cellsOf(startBoard(start))] }))}
      </div>
      <label class="field">
        <span>${msg('Paste a board: O is a marble, _ a hole')}</span>
        <textarea class="input" rows="2" spellcheck="false" autocapitalize="off" @input=${onPaste}></textarea>
      </label>
      ${errorLine(this.problem?.())}
      ${base && html`<div class="field"><span>${msg('A link to this position')}</span><copy-field .label=${msg('Position link')} .text=${`${base.url}new/run${positionQuery(start)}`}></copy-field></div>`}
    `;
  }

  private async chooseDaily(): Promise<void> {
    const before = this.start;
    await this.daily.run();
    if (this.start !== before) return;
    const { answer } = this.daily;
    if (answer) this.choose(answer);
    else this.problem = () => this.daily.problem;
  }

  private read(text: string): void {
    const start = readPosition(text);
    if (start.ok) this.choose(start.value);
    else this.problem = () => problemWith(text);
  }

  private choose(start: Start): void {
    this.problem = undefined;
    this.emit('start', start);
  }
}
