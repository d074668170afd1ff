import { msg, str } from '@lit/localize';
import {
  type Board,
  countMoves,
  describeCell,
  describeJump,
  firstMoves,
  type GameRecord,
  type Jump,
} from '@pegroom/core';
import { type Mark, type Pointer, recordOf, type Tally, type View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { positionOf } from '../../boards/solitaire/position.ts';
import { hintArrows } from '../../solver/hint-arrows.ts';
import '../../boards/mastermind/mastermind-board.ts';
import { pegRow } from '../../boards/mastermind/peg.ts';
import '../../boards/solitaire/solitaire-board.ts';
import { PageElement } from '../../element.ts';
import { Thought } from '../../solver/thought.ts';
import { type Scene, sceneOf } from './scene.ts';
import { jumpVerdict, spokenTally, tallyArrows, tallyBars, verdict } from './tally.ts';
import './lesson-stage.css';

const VERDICT_BUDGET_MS = 6000;

function describeMark(mark: Mark): string {
  if (mark.kind === 'arrow') return msg(str`An arrow from ${describeJump(mark)}.`);
  return mark.kind === 'hole'
    ? msg(str`Marked: ${describeCell(mark.cell)}.`)
    : msg(str`Marked: guess ${mark.row + 1}.`);
}

/** The class's board as everyone is shown it: marks, the computer's move, a tally. While `marking`, taps bubble out. */
@customElement('lesson-stage')
export class LessonStage extends PageElement {
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) pointer?: Pointer;
  @property({ attribute: false }) tally?: Tally;
  @property({ type: Boolean }) marking = false;

  private readonly judgement = new Thought(
    this,
    (solver, { board, jumps }: { board: Board; jumps: Jump[] }) => solver.judgeJumps(board, jumps, VERDICT_BUDGET_MS),
    () => {
      const { tally, isFinal } = this;
      const record = tally && isFinal ? this.votedOn : undefined;
      if (!tally || record?.kind !== 'solitaire') return undefined;
      const jumps = tally.moves.flatMap(({ move }) => (move.type === 'jump' ? [move] : []));
      return { board: positionOf(record), jumps };
    },
  );

  protected override render(): TemplateResult {
    const { view, pointer, tally } = this;
    const aside = tally ? this.renderTally(tally) : this.renderHint();
    const hinted = hintArrows(pointer?.hint);
    // The teacher's view changes with every student's vote or move, and the board seldom does.
    const boardDependsOn = [
      view.game,
      view.settings,
      view.lesson?.boards?.spotlight,
      pointer,
      tally,
      this.judgement.answer,
    ];
    return html`
      ${guard(boardDependsOn, () => this.renderBoard(sceneOf(view, pointer)))}
      <div class="stage-aside ${view.game.kind}-aside" role="status" ?hidden=${!aside}>${aside}</div>
      <p class="spoken" role="status">
        ${pointer?.marks.map(describeMark).join(' ')} ${hinted.map((jump) => msg(str`Hint: ${describeJump(jump)}.`))}
      </p>
    `;
  }

  /** Until then it is the teacher's own look at the votes so far. */
  private get isFinal(): boolean {
    return !this.view.lesson?.voting;
  }

  /** The game as the voters saw it. */
  private get votedOn(): GameRecord {
    const record = recordOf(this.view);
    return this.isFinal ? firstMoves(record, countMoves(record) - 1) : record;
  }

  private renderBoard({ record, round, arrows, rings, markedRows }: Scene): TemplateResult {
    const { marking, tally } = this;
    if (record.kind === 'mastermind')
      return html`<mastermind-board class="board" .rules=${record.rules} .game=${round} .marked=${markedRows} .marking=${marking}></mastermind-board>`;
    const { votedOn } = this;
    return html`
      <solitaire-board
        class="board"
        use=${marking ? 'pick' : 'watch'}
        .start=${record.start}
        .jumps=${tally && votedOn.kind === 'solitaire' ? votedOn.jumps : record.jumps}
        .arrows=${tally ? tallyArrows(tally, this.judgement.answer) : arrows}
        .rings=${rings}
      ></solitaire-board>
    `;
  }

  private renderTally(tally: Tally): TemplateResult {
    const { votedOn, judgement } = this;
    if (votedOn.kind === 'mastermind')
      return html`${tallyBars(tally, votedOn.rows)} ${verdict(msg('Votes that fitted every clue:'), tally.fitting, tally.total)}`;
    const waiting = this.isFinal
      ? (judgement.problem ?? msg('The computer is weighing the votes…'))
      : msg('The votes so far.');
    return html`
      <div>${spokenTally(tally)} ${judgement.answer ? jumpVerdict(tally, judgement.answer) : html`<p class="others">${waiting}</p>`}</div>
      ${this.isFinal ? this.renderOutcome() : nothing}
    `;
  }

  /** The large board stays as it was voted on, for the arrows to make sense. */
  private renderOutcome(): TemplateResult | undefined {
    const record = recordOf(this.view);
    if (record.kind !== 'solitaire') return undefined;
    return html`
      <div class="outcome" aria-hidden="true">
        <solitaire-board use="picture" .start=${record.start} .jumps=${record.jumps}></solitaire-board>
        <p class="others">${msg('The board now')}</p>
      </div>
    `;
  }

  private renderHint(): TemplateResult | undefined {
    const hint = this.pointer?.hint;
    return hint && 'guess' in hint
      ? html`<p class="verdict">${msg('The computer would play')}</p>${pegRow(hint.guess)}`
      : undefined;
  }
}

/** The stage as the room has it. */
export function lessonStage(view: View): TemplateResult {
  const { pointer, tally, voting } = view.lesson ?? {};
  return html`<lesson-stage .view=${view} .pointer=${pointer} .tally=${voting ? undefined : tally}></lesson-stage>`;
}
