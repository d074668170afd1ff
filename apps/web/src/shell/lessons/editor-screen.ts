import { msg, str } from '@lit/localize';
import { MAX_STEPS, type Plan, type Step } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { allGameUis, gameUi } from '../../games/index.ts';
import { button } from '../../parts/button.ts';
import { onUndoKey, onWindow, PageElement } from '../../parts/element.ts';
import { numberField, wholeNumbers } from '../../parts/fields.ts';
import { whenLoaded } from '../../parts/lazy.ts';
import { notice, topBar } from '../../parts/top-bar.ts';
import type { Device } from '../device.ts';
import { Autosave } from './autosave.ts';
import { awaitsAnswer, type Draft, lessonTitle } from './draft.ts';
import { allLessonsLink } from './lesson-screen.ts';
import { describeLesson, describeWay, stepName } from './lesson-words.ts';
import { editAsNew } from './my-lessons.ts';
import { StepChecks } from './step-checks.ts';
import { including, textField } from './step-fields.ts';
import { followPreview, openPreview, previewScreen } from './step-preview.ts';
import './lesson-actions.ts';

const AGES = [0, ...wholeNumbers({ min: 4, max: 19 })];

/** Edits one of this device's lessons, and saves it at every change. The games' `setup` code must be loaded. */
@customElement('editor-screen')
export class EditorScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @property() lessonId = '';

  /** What a button did, for a screen reader. */
  @state() private spoken = '';
  /** Counts the times that another step came into the form, which must not inherit a half-made clue or search. */
  private formCount = 0;
  private readonly autosave = new Autosave(this, () => {
    this.formCount += 1;
  });
  private readonly checks = new StepChecks(this, () => (this.draft ? [this.draft.step, ...this.draft.plan.steps] : []));

  constructor() {
    super();
    this.addController(onUndoKey(() => this.undo()));
    this.addController(onWindow('keydown', (event) => this.onRedoKey(event)));
    this.addController(followPreview(this, () => this.focusHeading()));
  }

  private get draft(): Draft | undefined {
    return this.autosave.draft;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.autosave.open();
    const { draft, checks } = this;
    for (const [index, step] of draft?.plan.steps.entries() ?? []) {
      const question = awaitsAnswer(step) && checks.of(step)?.question;
      if (!question) continue;
      draft?.complete(index, { ...step, question });
      // Another tab whose work this is asks the solver too, and will save the same.
      if (this.autosave.isOwnWork) this.autosave.save();
    }
  }

  protected override render(): TemplateResult {
    const { draft, device } = this;
    if (!draft)
      return notice(
        msg('This lesson is not on this device'),
        msg(
          'A lesson stays in the browser in which it was written. Open it there, and press “Share as a link” or “Save as a file”.',
        ),
      );
    const { plan } = draft;
    const preview = previewScreen(device.storage, plan);
    if (preview) return preview;
    document.title = `${lessonTitle(plan)} · Pegroom`;
    const change = (step: Step, field?: string): void => this.edit(() => draft.changeStep(step, field));
    const fields = (): TemplateResult =>
      html`${keyed(this.formCount, html`<step-fields class="contents" .step=${draft.step} .number=${draft.index + 1} .check=${this.checks.of(draft.step)} .progress=${this.checks.progress} .change=${change}></step-fields>`)}`;
    return html`
      ${topBar(allLessonsLink())}
      <main class="lessons editor">
        ${this.renderBar(draft)}
        <div class="editor-side">${this.renderAbout(draft)} ${this.renderSteps(draft)}</div>
        <div class="editor-step">${whenLoaded(
          allGameUis().map(({ lesson }) => lesson),
          fields,
        )}</div>
        <section class="card editor-use">
          <h2>${msg('Use this lesson')}</h2>
          <lesson-actions class="contents" .device=${device} .plan=${plan}></lesson-actions>
        </section>
        <p class="spoken" aria-live="polite">${this.spoken}</p>
      </main>
    `;
  }

  private renderBar(draft: Draft): TemplateResult {
    return html`
      <header class="editor-bar">
        <h1>${msg('Lesson editor')}</h1>
        <p class="soft small">${this.autosave.failure ? msg('Not saved') : msg('Saved')}</p>
        <div class="buttons">
          ${button(msg('Undo'), () => this.undo(), { disabled: !draft.canUndo, repeats: true })}
          ${button(msg('Redo'), () => this.redo(), { disabled: !draft.canRedo, repeats: true })}
          ${button(msg('Preview'), () => openPreview(draft.index), { primary: true })}
        </div>
        <div class="editor-failure" role="alert">${this.renderFailure(draft.plan)}</div>
      </header>
    `;
  }

  private renderFailure(plan: Plan): TemplateResult | undefined {
    if (this.autosave.failure === 'refused')
      return html`<p class="error">${msg('This browser’s storage is full or blocked, so your changes go when the tab is closed. Save the lesson as a file or a link.')}</p>`;
    if (this.autosave.failure !== 'conflict') return undefined;
    const takeTheirs = (): void => this.autosave.takeTheirs();
    const keepBoth = (): void => {
      takeTheirs();
      editAsNew(plan);
    };
    return html`
      <p class="error">${msg('Another tab has changed this lesson too, so the changes here are not saved.')}</p>
      <div class="buttons">${button(msg('Keep both versions'), keepBoth)} ${button(msg('Drop the changes here'), takeTheirs)}</div>
    `;
  }

  private renderAbout(draft: Draft): TemplateResult {
    const { title, aim, ages: [from, to] = [0, 0] } = draft.plan;
    const change = (part: Partial<Plan>, field?: string): void => this.edit(() => draft.change(part, field));
    const age = (label: string, chosen: number, range: (age: number) => [number, number]): TemplateResult =>
      numberField(
        label,
        including(AGES, chosen),
        chosen,
        (age) => change({ ages: age ? range(age) : undefined }),
        (age) => (age ? String(age) : msg('Not set')),
      );
    return html`
      <section class="card">
        ${textField(msg('Lesson title'), title, (text) => change({ title: text }, 'title'))}
        <details>
          <summary>${msg('Aim and ages')}</summary>
          <div class="lesson-part">
            ${textField(msg('Aim'), aim, (text) => change({ aim: text || undefined }, 'aim'), 4)}
            <div class="field-pair">
              ${age(msg('From age'), from, (age) => [age, Math.max(age, to)])}
              ${age(msg('To age'), to, (age) => [Math.min(age, from || age), age])}
            </div>
          </div>
        </details>
      </section>
    `;
  }

  private renderSteps(draft: Draft): TemplateResult {
    const { plan, index, step } = draft;
    const { length } = plan.steps;
    const item = (each: Step, place: number): TemplateResult => html`
      <li>
        <button type="button" data-repeats aria-current=${place === index ? 'step' : 'false'} @click=${() => this.select(place)} @keydown=${(event: KeyboardEvent) => this.onStepKey(event, place)}>
          <strong>${place + 1}. <bdi>${stepName(each)}</bdi></strong>
          <small>${describeWay(each)} ${this.checks.of(each)?.problem ? html`<span class="error">⚠ ${msg('Needs a look')}</span>` : nothing}</small>
        </button>
      </li>
    `;
    const insert = (added: Step) => (): void =>
      this.rearrange(() => draft.insert(added), msg(str`Step ${index + 2} added.`));
    const blank: Step = { game: gameUi(step.game).setup.loaded.defaults(), way: 'boards' };
    const remove = (): void => this.rearrange(() => draft.remove(), msg(str`Step ${index + 1} deleted.`));
    return html`
      <section class="card">
        <h2>${msg('Steps')}</h2>
        <p class="soft small">${describeLesson(plan)}</p>
        <ol class="editor-steps">${plan.steps.map(item)}</ol>
        <div class="step-buttons" role="group" aria-label=${msg(str`Step ${index + 1}`)}>
          ${button('↑', () => this.move(-1), { label: msg('Move the step up'), disabled: index === 0, repeats: true })}
          ${button('↓', () => this.move(1), { label: msg('Move the step down'), disabled: index === length - 1, repeats: true })}
          ${button(msg('Duplicate'), insert(step), { quiet: true, disabled: length >= MAX_STEPS })}
          ${button(msg('Delete'), remove, { quiet: true, danger: true, disabled: length === 1 })}
        </div>
        ${button(msg('Add a step'), insert(blank), { disabled: length >= MAX_STEPS })}
      </section>
    `;
  }

  private edit(change: () => void): void {
    const before = this.draft?.plan;
    change();
    this.requestUpdate();
    if (this.draft?.plan !== before) this.autosave.save();
  }

  /** For a change after which the form may show another step. */
  private rearrange(change: () => void, words: string): void {
    this.edit(change);
    this.formCount += 1;
    this.spoken = words;
  }

  private select(index: number): void {
    if (index !== this.draft?.index) this.formCount += 1;
    this.draft?.select(index);
    this.autosave.keep();
  }

  private move(by: number): void {
    const { draft } = this;
    this.edit(() => draft?.move(by));
    if (draft) this.spoken = msg(str`Now step ${draft.index + 1} of ${draft.plan.steps.length}.`);
  }

  private undo(): void {
    this.travel((draft) => draft.undo());
  }

  private redo(): void {
    this.travel((draft) => draft.redo());
  }

  /** A preview's board has an undo of its own. The form stays, and keeps the focus, unless it is another step's. */
  private travel(go: (draft: Draft) => void): void {
    const { draft } = this;
    if (!draft || !this.querySelector('.editor')) return;
    const [index, count] = [draft.index, draft.plan.steps.length];
    this.edit(() => go(draft));
    if (draft.index !== index || draft.plan.steps.length !== count) this.formCount += 1;
  }

  /** Ctrl-Y or Ctrl-Shift-Z, except in a text field, which has a redo of its own. */
  private onRedoKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    if (!(ctrlKey || metaKey) || key.toLowerCase() !== (shiftKey ? 'z' : 'y')) return;
    if (target instanceof Element && target.matches('textarea, input.input')) return;
    event.preventDefault();
    this.redo();
  }

  /** The arrows go from step to step, and with Alt they take the step along. */
  private async onStepKey(event: KeyboardEvent, place: number): Promise<void> {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by || !this.draft?.plan.steps[place + by]) return;
    event.preventDefault();
    this.select(event.altKey ? place : place + by);
    if (event.altKey) this.move(by);
    await this.updateComplete;
    this.querySelector<HTMLElement>('.editor-steps [aria-current=step]')?.focus();
  }
}
