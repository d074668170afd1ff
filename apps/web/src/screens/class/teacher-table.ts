import { msg, str } from '@lit/localize';
import { nameOf, type Snapshot } from '@pegroom/client';
import type { Command, View } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { button } from '../../parts/button.ts';
import './boards-desk.ts';
import './explain-desk.ts';
import { lessonStage } from './lesson-stage.ts';
import { endBoardsQuestion } from './words.ts';
import './vote-desk.ts';
import './teacher-table.css';

type Way = 'play' | 'explain' | 'vote' | 'boards';

/** The way that the room itself calls for, if any. */
function wayUnderWay({ lesson, game }: View): Way | undefined {
  if (lesson?.boards) return 'boards';
  if (lesson?.voting) return 'vote';
  return game.status === 'setting' || lesson?.holder ? 'play' : undefined;
}

/** What ends the activity that is under way, and what to ask first if that cannot be undone. */
function wayOut({ lesson, game, vote }: View): { commands: Command[]; question?: string } {
  if (lesson?.voting)
    return {
      commands: [{ type: 'cancelVote' }],
      question: vote?.count ? msg('Cancel the vote? No move will be played.') : undefined,
    };
  if (lesson?.holder) return { commands: [{ type: 'handOver' }] };
  if (!lesson?.boards) return { commands: lesson?.pointer ? [{ type: 'point', marks: [] }] : [] };
  if (lesson.boards.status === 'ended') return { commands: [{ type: 'closeBoards' }] };
  return { commands: [{ type: 'endBoards' }, { type: 'closeBoards' }], question: endBoardsQuestion(game) };
}

/** The teacher's side of the table: a switch between the ways to play, and the desk for the chosen one. */
@customElement('teacher-table')
export class TeacherTable extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  @property({ attribute: false }) pending: readonly Command[] = [];
  /** The board with a player's controls, unless the class has it. */
  @property({ attribute: false }) play?: TemplateResult;

  @state() private chosen: Way = 'play';

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view } = this.room;
    const before = changed.get('room')?.view;
    if (!this.hasUpdated) this.chosen = view.lesson?.pointer ? 'explain' : view.lesson?.tally ? 'vote' : 'play';
    // An activity that ends by itself leaves its desk open, for the result and the next one.
    const begun = changed.has('room') && (!before || wayUnderWay(before) !== wayUnderWay(view)) && wayUnderWay(view);
    if (begun) this.chosen = begun;
  }

  protected override render(): TemplateResult {
    const way = wayUnderWay(this.room.view) ?? this.chosen;
    const ways = [
      ['play', msg('Play')],
      ['explain', msg('Explain')],
      ['vote', msg('Class vote')],
      ['boards', msg('Own boards')],
    ] as const;
    return html`
      <div class="ways" role="group" aria-label=${msg('Ways to play')}>
        ${ways.map(([each, label]) => button(label, () => each === way || this.switchTo(each), { pressed: each === way }))}
      </div>
      ${this.renderDesk(way)}
    `;
  }

  private renderDesk(way: Way): TemplateResult {
    const { room, pending } = this;
    const { view } = room;
    switch (way) {
      case 'explain':
        return html`<explain-desk class="contents" .view=${view} .pending=${pending}></explain-desk>`;
      case 'vote':
        return html`<vote-desk class="contents" .view=${view} .isSending=${pending.length > 0}></vote-desk>`;
      case 'boards':
        return html`<boards-desk class="contents" .room=${room} .isSending=${pending.length > 0}></boards-desk>`;
      case 'play':
        return view.lesson?.holder ? this.renderHandedOver(view) : html`${this.play ?? nothing}`;
    }
  }

  private renderHandedOver(view: View): TemplateResult {
    const holder = nameOf(view.students?.[view.lesson?.holder?.id ?? '']);
    const takeBack = (): void => this.emit<Command>('command', { type: 'handOver' });
    return html`
      ${lessonStage(view)}
      <div class="buttons actions">${button(msg(str`Take the board back from ${holder}`), takeBack, { primary: true })}</div>
    `;
  }

  private switchTo(way: Way): void {
    const { view } = this.room;
    const { commands, question } = wayOut(view);
    if (view.game.status === 'setting') this.emit('remark', msg('Set the code first.'));
    else if (!question || confirm(question)) {
      for (const command of commands) this.emit('command', command);
      this.chosen = way;
    }
  }
}
