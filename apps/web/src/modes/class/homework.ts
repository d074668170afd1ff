import { msg, str } from '@lit/localize';
import { roundHasEnded, type Snapshot } from '@pegroom/client';
import { countMoves } from '@pegroom/core';
import { recordOf, type StepMark } from '@pegroom/protocol';
import { languageTag } from '@pegroom/words';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../parts/button.ts';
import { submittedText } from '../../parts/fields.ts';
import { roomPath } from '../../parts/links.ts';
import { scannableLink } from '../../parts/share-card.ts';
import type { RoomContext } from '../mode.ts';
import { givingUp } from '../room/board.ts';
import { describeClassSize, homeworkEnd, isHomeworkClosed } from './detail.ts';
import { stepTitle } from './step-title.ts';
import './homework.css';

const SIGNS: Readonly<Record<StepMark, string>> = { unseen: '', open: '…', solved: '✓', missed: '✗' };

function describeMark(mark: StepMark): string {
  return { unseen: msg('not opened'), open: msg('begun'), solved: msg('solved'), missed: msg('not solved') }[mark];
}

function describeEnd(room: Snapshot): string {
  const until = homeworkEnd(room.view);
  if (until === undefined) return msg('It has no closing date.');
  const format = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' } as const;
  const date = new Date(until).toLocaleString(languageTag(), format);
  return isHomeworkClosed(room) ? msg(str`Closed: ${date}`) : msg(str`Open until ${date}`);
}

/** For someone who is about to join. */
export function aboutHomework(room: Snapshot): TemplateResult {
  return html`${msg('Homework')}: <bdi>${room.view.step?.lesson}</bdi><br /><span class=${isHomeworkClosed(room) ? 'error' : ''}>${describeEnd(room)}</span>`;
}

/** A student's way from step to step, with how each went. */
export function stepStrip({ room: { view }, send }: RoomContext): TemplateResult {
  const item = (mark: StepMark, step: number): TemplateResult => html`
    <button
      type="button"
      class=${mark}
      data-repeats
      aria-current=${step === view.step?.index ? 'step' : 'false'}
      aria-label=${msg(str`Step ${step + 1}: ${describeMark(mark)}`)}
      @click=${() => void send({ type: 'goToStep', step })}
    >${mark === 'solved' || mark === 'missed' ? SIGNS[mark] : step + 1}</button>
  `;
  return html`<nav class="step-strip" aria-label=${msg('Steps')}>${view.you.marks?.map(item)}</nav>`;
}

/** Once a step is done, a student is led to the next that is not. */
export function homeworkButtons({ room: { view }, pending, send, open }: RoomContext): TemplateResult[] {
  const { step, you, question } = view;
  const [index, marks] = [step?.index ?? 0, you.marks ?? []];
  if (marks[index] === 'open' || (!question && givingUp(view))) return [];
  const undone = marks.flatMap((mark, place) => (mark === 'unseen' || mark === 'open' ? place : []));
  const next = undone.find((place) => place > index) ?? undone[0];
  const hasGame = !question && roundHasEnded(view) && countMoves(recordOf(view)) > 0;
  return [
    ...(hasGame ? [button(msg('Review'), () => open('my-game'))] : []),
    next === undefined
      ? html`<strong class="all-done">${msg('You have done every step.')}</strong>`
      : button(msg('Next step'), () => void send({ type: 'goToStep', step: next }), {
          primary: true,
          disabled: pending.length > 0,
        }),
  ];
}

/** The link holds the seat's token, in the fragment, so that it works on any device and on any day. */
export function studentCard(context: RoomContext): TemplateResult {
  const { room, base, client, send } = context;
  const concession = !room.view.question && !isHomeworkClosed(room) && givingUp(room.view);
  const giveUp = (): void => {
    if (!confirm(msg('Give up this step?'))) return;
    scrollTo(0, 0);
    void send({ type: 'resign' });
  };
  return html`
    <section class="card">
      <h2><bdi>${room.view.step?.lesson}</bdi></h2>
      <p>${describeEnd(room)}</p>
      <p class="soft small">${msg('Your work is saved as you go. This browser remembers you.')}</p>
      <details>
        <summary>${msg('Carry on with another device')}</summary>
        <p class="soft small">${msg('Keep this link to yourself. Whoever opens it works as you.')}</p>
        ${base ? scannableLink(base, `${roomPath(room.code)}#token=${client.token}`, msg('My link')) : nothing}
      </details>
      ${concession ? button(concession.label, giveUp) : nothing}
    </section>
  `;
}

/** As the value of a `datetime-local` field, which is in this device's time zone. */
function toLocalInput(time: number): string {
  return new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 16);
}

export function deadlineCard(context: RoomContext): TemplateResult {
  const { room, send } = context;
  const until = homeworkEnd(room.view);
  const submit = (event: SubmitEvent): void => {
    const text = submittedText(event, 'until');
    void send({ type: 'setDeadline', until: text ? new Date(text).getTime() : undefined });
  };
  const closeNow = (): void => void send({ type: 'setDeadline', until: Math.round(Date.now() + room.serverAheadMs) });
  return html`
    <form class="card" @submit=${submit}>
      <h2><bdi>${room.view.step?.lesson}</bdi></h2>
      <p role="status">${describeEnd(room)}</p>
      <label class="field">
        <span>${msg('Closing date')}</span>
        <input class="input" type="datetime-local" name="until" .value=${until === undefined ? '' : toLocalInput(until)} />
      </label>
      <div class="buttons even">
        <button class="button">${msg('Set the date')}</button>
        ${isHomeworkClosed(room) ? nothing : button(msg('Close it now'), closeNow)}
      </div>
    </form>
  `;
}

/** The teacher's view of everyone's progress, as it happens. */
export function progressGrid({ room: { view } }: RoomContext): TemplateResult {
  const { progress = {}, students = {}, plan } = view;
  const rows = Object.entries(progress);
  if (rows.length === 0) return html`<p class="progress-grid empty">${describeClassSize(0)}</p>`;
  const cell = (mark: StepMark): TemplateResult =>
    html`<td class=${mark}><span aria-hidden="true">${SIGNS[mark]}</span><span class="spoken">${describeMark(mark)}</span></td>`;
  return html`
    <div class="progress-grid" tabindex="0" role="group" aria-label=${msg('Progress')}>
      <table>
        <thead><tr><th scope="col">${msg('Student')}</th>${plan?.steps.map((_, index) => html`<th scope="col">${index + 1}</th>`)}</tr></thead>
        <tbody>${rows.map(([id, marks]) => html`<tr><th scope="row"><bdi>${students[id]?.name}</bdi></th>${marks.map(cell)}</tr>`)}</tbody>
      </table>
      <ol class="step-names">${plan?.steps.map((step, index) => html`<li><strong>${index + 1}</strong> <bdi>${stepTitle(step)}</bdi></li>`)}</ol>
    </div>
  `;
}
