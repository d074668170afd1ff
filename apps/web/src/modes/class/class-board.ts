import { msg, str } from '@lit/localize';
import { nameOf } from '@pegroom/client';
import { countMoves, firstMoves, gameOf } from '@pegroom/core';
import { type Mark, type Pointer, recordOf, type Tally, type View } from '@pegroom/protocol';
import type { Judgement } from '@pegroom/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { describeBest } from '../../games/bests.ts';
import type { GameLesson, SharedBoard, VoteCount } from '../../games/game-lesson.ts';
import { type AnyGame, gameUi } from '../../games/index.ts';
import { PageElement } from '../../parts/element.ts';
import { SolverTask } from '../../parts/solver-task.ts';
import { ownGameShown } from './detail.ts';
import './class-board.css';

/** For elements that are rendered only once the game's `lesson` part has been loaded. */
export function lessonUi({ game }: View): GameLesson<AnyGame> {
  return gameUi(game).lesson.loaded;
}

/** The class's board as everyone is shown it, with the teacher's marks, the computer's move or a tally. */
@customElement('class-board')
export class ClassBoard extends PageElement {
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) pointer?: Pointer;
  @property({ attribute: false }) tally?: Tally;
  /** Given while the teacher is marking. */
  @property({ attribute: false }) onMark?: (mark: Mark) => void;

  private readonly judgement = new SolverTask<VoteCount<AnyGame>, Judgement | undefined>(
    this,
    async (...question) => lessonUi(this.view).judgeVotes?.(...question),
    () => (this.isFinal ? this.voteCount : undefined),
  );

  protected override render(): TemplateResult {
    const { view, pointer, tally, shared } = this;
    const game = lessonUi(view);
    const aside = game.aside(shared);
    // The teacher's view changes with every student's vote or move, and the board seldom does.
    const boardDependsOn = [shared.game, view.settings, pointer, tally, this.judgement.answer];
    return html`
      ${guard(boardDependsOn, () => game.board(shared))}
      <div class="board-aside ${view.game.kind}-aside" role="status" ?hidden=${!aside}>${aside}</div>
      <p class="spoken" role="status">${game.describeMarks(shared).join(' ')}</p>
    `;
  }

  /** While the vote is open, a tally is only the teacher's peek at the votes so far. */
  private get isFinal(): boolean {
    return !this.view.lesson?.voting;
  }

  private get voteCount(): VoteCount<AnyGame> | undefined {
    const { tally, view } = this;
    if (!tally) return undefined;
    const record = recordOf(view);
    return { tally, votedOn: this.isFinal ? firstMoves(record, countMoves(record) - 1) : record };
  }

  private get shared(): SharedBoard<AnyGame> {
    const { view, pointer, voteCount, isFinal, judgement, onMark } = this;
    return {
      settings: view.settings.game,
      game: view.lesson?.boards?.spotlight?.game ?? ownGameShown(view) ?? view.game,
      marks: [],
      ...pointer,
      vote: voteCount && { ...voteCount, isFinal, judgement: judgement.answer, problem: judgement.problem },
      onMark,
    };
  }
}

/** The board with the room's own marks and tally. */
export function classBoard(view: View): TemplateResult {
  const { pointer, tally, voting } = view.lesson ?? {};
  return html`<class-board .view=${view} .pointer=${pointer} .tally=${voting ? undefined : tally}></class-board>`;
}

/** A projector that is sent no names shows the places alone. */
export function leaderboard({ lesson, students, settings }: View): TemplateResult | undefined {
  const leaders = lesson?.boards?.leaders;
  if (!leaders) return undefined;
  return html`
    <section class="leaderboard">
      <h2>${msg('Leaderboard')} ${gameOf(settings.game).undo ? html`<small>${msg('best attempts')}</small>` : nothing}</h2>
      ${leaders.length === 0 ? html`<p>${msg('Nobody yet.')}</p>` : undefined}
      <ol>
        ${leaders.map(({ id, ...best }, index) => html`<li><bdi>${index + 1}. ${students?.[id]?.name}</bdi><span>${describeBest(settings.game, best)}</span></li>`)}
      </ol>
    </section>
  `;
}

export function spotlightCaption({ lesson, students }: View): TemplateResult {
  const student = students?.[lesson?.boards?.spotlight?.id ?? ''];
  return html`<p class="spotlight-caption">${student ? msg(str`${nameOf(student)}’s game`) : msg('A student’s game')}</p>`;
}
