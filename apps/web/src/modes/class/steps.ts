import { msg, str } from '@lit/localize';
import { nextInLesson } from '@pegroom/client';
import { countMoves } from '@pegroom/core';
import { type Command, recordOf, type Step, type View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { button } from '../../parts/button.ts';
import { PageElement } from '../../parts/element.ts';
import type { RoomContext } from '../mode.ts';
import { onClicker } from './clicker.ts';
import { stepTitle } from './step-title.ts';
import './steps.css';

function nextAction(view: View): { label: string; command: Command } | undefined {
  const command = nextInLesson(view);
  if (command?.type === 'closeVote')
    return { label: view.question ? msg('Show the answer') : msg('Close the vote'), command };
  return command && { label: command.type === 'endBoards' ? msg('End the game') : msg('Next step'), command };
}

/** Whether anyone has moved, voted or answered in something that is still open. */
function isWorkUnderWay(view: View): boolean {
  const { lesson, vote, question, wall = {} } = view;
  if (question) return question.open && !!question.count;
  if (!lesson?.boards || lesson.boards.status === 'ended') return !!vote?.count;
  const { given } = lesson.boards;
  return Object.values(wall).some(({ game }) => countMoves(recordOf({ ...view, game })) > given);
}

/** A step cannot be taken up again where it was left, so this asks first if the class is in the middle of one. */
function skipTo({ room: { view }, send }: RoomContext, step: number): void {
  if (
    isWorkUnderWay(view) &&
    !confirm(msg('The class is in the middle of this step. Leave it? It cannot be carried on later.'))
  )
    return;
  scrollTo(0, 0);
  void send({ type: 'goToStep', step });
}

/** The teacher's Back and Next, for the hand and for a clicker. */
@customElement('step-controls')
export class StepControls extends PageElement {
  @property({ attribute: false }) context!: RoomContext;

  constructor() {
    super();
    this.addController(
      onClicker(
        () => this.context.room.code,
        (click) => (click === 'next' ? this.next() : this.back()),
      ),
    );
  }

  protected override render(): TemplateResult {
    const { room, pending, open } = this.context;
    const action = nextAction(room.view);
    const disabled = pending.length > 0;
    return html`
      <div class="step-controls" role="group" aria-label=${msg('Steps')}>
        ${button('‹', () => this.back(), { label: msg('Previous step'), disabled: disabled || !room.view.step?.index })}
        ${action ? button(action.label, () => this.next(), { primary: true, disabled }) : button(msg('Report'), () => open('report'), { primary: true })}
      </div>
    `;
  }

  private next(): void {
    const { room, pending, send } = this.context;
    const command = nextAction(room.view)?.command;
    if (command && pending.length === 0) void send(command);
  }

  private back(): void {
    const { room, pending } = this.context;
    if (room.view.step?.index && pending.length === 0) skipTo(this.context, room.view.step.index - 1);
  }
}

/** The teacher's note, what comes next, and every step to skip to. */
export function stepsCard(context: RoomContext): TemplateResult | undefined {
  const { step, plan } = context.room.view;
  if (!step || !plan) return undefined;
  const [current, next] = [plan.steps[step.index], plan.steps[step.index + 1]];
  const item = (each: Step, index: number): TemplateResult =>
    html`<li><button type="button" aria-current=${index === step.index ? 'step' : 'false'} @click=${() => skipTo(context, index)}>${index + 1}. <bdi>${stepTitle(each)}</bdi></button></li>`;
  return html`
    <section class="card steps-card">
      <h2><bdi>${plan.title}</bdi></h2>
      ${current?.note ? html`<p class="note" dir="auto">${current.note}</p>` : nothing}
      ${current?.minutes ? html`<p class="soft small">${msg(str`Allow about ${current.minutes} min.`)}</p>` : nothing}
      <p class="soft small">${next ? msg(html`Next: <bdi>${stepTitle(next)}</bdi>`) : msg('This is the last step.')}</p>
      <details>
        <summary>${msg('All steps')}</summary>
        <ol class="step-list">${plan.steps.map(item)}</ol>
        <p class="soft small">${msg('Choosing a step starts it afresh. The class never sees your notes.')}</p>
      </details>
    </section>
  `;
}
