import { msg, str } from '@lit/localize';
import { nameOf } from '@pegroom/client';
import type { Command, View } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { PageElement } from '../../element.ts';
import { button } from '../../parts/button.ts';
import { submittedText } from '../../parts/fields.ts';
import { OneTabStop } from '../../parts/one-tab-stop.ts';

/** The students by name. A tap on one offers what the teacher can do about them. */
@customElement('class-roster')
export class ClassRoster extends PageElement {
  @property({ attribute: false }) students: NonNullable<View['students']> = {};
  @property({ attribute: false }) away: readonly string[] = [];
  @property({ type: Boolean }) canHandOver = false;

  @state() private chosen?: string;

  constructor() {
    super();
    this.addController(new OneTabStop(this));
  }

  protected override render(): TemplateResult {
    const { students, chosen } = this;
    const away = new Set(this.away);
    const student = chosen === undefined ? undefined : students[chosen];
    const chip = ([id, { name }]: [string, { name: string }]): TemplateResult => html`
      <li>
        <button type="button" tabindex="-1" class=${away.has(id) ? 'absent' : ''} aria-expanded=${id === chosen} @click=${() => this.choose(id === chosen ? undefined : id)}>
          ${away.has(id) ? msg(html`<bdi>${name}</bdi> (away)`) : html`<bdi>${name}</bdi>`}
        </button>
      </li>
    `;
    return html`
      <ul class="roster" aria-label=${msg('Students. The arrow keys move between them.')}>${repeat(Object.entries(students), ([id]) => id, chip)}</ul>
      ${chosen && student ? keyed(`${chosen} ${student.name}`, this.renderStudent(chosen, student)) : nothing}
    `;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('chosen')) this.querySelector<HTMLElement>('.student')?.focus();
  }

  private renderStudent(id: string, student: { name: string }): TemplateResult {
    const remove = (): void => {
      if (confirm(msg(str`Remove ${nameOf(student)} from the class and its report?`)))
        this.send({ type: 'remove', id });
    };
    const handOver = (): void => {
      this.send({ type: 'handOver', id });
      scrollTo(0, 0);
    };
    return html`
      <form class="student" tabindex="-1" aria-label=${student.name} @submit=${(event: SubmitEvent) => this.send({ type: 'rename', id, name: submittedText(event, 'name') })}>
        <div class="share-link">
          <input class="input" name="name" dir="auto" autocomplete="off" required aria-label=${msg('New name')} value=${student.name} />
          <button class="button">${msg('Rename')}</button>
        </div>
        ${button(msg('Hand them the board'), handOver, { disabled: !this.canHandOver })}
        <div class="buttons even">${button(msg('Generate a name'), () => this.send({ type: 'rename', id }))} ${button(msg('Remove'), remove)}</div>
      </form>
    `;
  }

  private choose(id: string | undefined): void {
    this.chosen = id;
  }

  private send(command: Command): void {
    this.emit('command', command);
    this.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus({ preventScroll: true });
    this.choose(undefined);
  }
}
