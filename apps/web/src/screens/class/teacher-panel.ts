import { msg } from '@lit/localize';
import { hasControls, type Snapshot } from '@pegroom/client';
import type { ClassOptions, Lesson, Right } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { button } from '../../parts/button.ts';
import { checkField } from '../../parts/fields.ts';
import type { Surroundings } from '../room/panel.ts';
import { describeClassSize } from './words.ts';
import './key-card.ts';
import './roster.ts';
import './teacher-panel.css';

/** The cards that only the teacher has. */
@customElement('teacher-panel')
export class TeacherPanel extends PageElement {
  @property({ attribute: false }) room!: Snapshot;
  @property({ attribute: false }) around!: Surroundings;

  protected override render(): TemplateResult | undefined {
    const { room, around } = this;
    const { lesson } = room.view;
    if (!lesson) return undefined;
    const keyCard = (right: Right): TemplateResult =>
      html`<key-card class="contents" .right=${right} .code=${room.code} .count=${lesson.keys?.[right] ?? 0} .around=${around}></key-card>`;
    return html`${keyCard('projector')} ${this.renderLesson()} ${this.renderStudents(lesson)} ${keyCard('teacher')}`;
  }

  private renderStudents(lesson: Lesson): TemplateResult {
    const { view, presence } = this.room;
    const option = (name: keyof ClassOptions, label: string): TemplateResult =>
      checkField(label, lesson[name], (isOn) => void this.around.send({ type: 'setOptions', [name]: isOn }));
    return html`
      <section class="card">
        <h2 tabindex="-1">${describeClassSize(lesson.size ?? 0)}</h2>
        ${lesson.size ? html`<p class="soft small">${msg('Tap a name to rename, remove or hand over the board.')}</p>` : nothing}
        <class-roster class="contents" .students=${view.students} .away=${presence.away} .canHandOver=${hasControls(view) && view.game.status === 'playing'}></class-roster>
        <div>
          ${option('locked', msg('Lock the room'))} ${option('generatedNames', msg('Give newcomers generated names'))}
          ${option('hideNames', msg('Hide names on the projector'))}
        </div>
      </section>
    `;
  }

  private renderLesson(): TemplateResult {
    const { open, deleteRoom } = this.around;
    const { games } = this.room.view;
    const erase = (): void => {
      if (confirm(msg('Delete this class, with every name, game and the report? This cannot be undone.'))) deleteRoom();
    };
    return html`
      <section class="card">
        <h2>${msg('This lesson')}</h2>
        <div class="buttons even">${button(msg('Another game'), () => open('next-game'))} ${button(msg('Report'), () => open('report'))}</div>
        ${games > 0 ? button(msg('Review finished games'), () => open(games)) : nothing}
        ${button(msg('Delete the class'), erase, { quiet: true, danger: true })}
      </section>
    `;
  }
}
