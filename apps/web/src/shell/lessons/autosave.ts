import { planSchema } from '@pegroom/protocol';
import type { ReactiveControllerHost } from 'lit';
import * as z from 'zod';
import { differs, onWindow } from '../../parts/element.ts';
import { keepPageState, readPageState } from '../../parts/storage.ts';
import { Draft } from './draft.ts';
import { type MyLesson, MyLessons, type SaveFailure } from './my-lessons.ts';

/** `unsaved` is work that the device does not hold, and `revision` the stored version that it began from. */
const pageStateSchema = z.object({
  unsaved: planSchema.optional(),
  revision: z.string().optional(),
  index: z.int().nonnegative().optional(),
});

/** Keeps a draft in step with the device's copy of its lesson, through reloads and with other tabs. */
export class Autosave {
  draft?: Draft;
  failure?: SaveFailure;
  /** False while the draft is as another tab left it. */
  isOwnWork = true;
  /** The stored version that the draft is based on. */
  private revision?: string;
  private readonly mine = new MyLessons(window);

  /** `onAdopt` is called when another tab's version takes the draft's place. */
  constructor(
    private readonly host: ReactiveControllerHost & { readonly lessonId: string },
    private readonly onAdopt: () => void,
  ) {
    host.addController(onWindow('beforeunload', (event) => this.failure && event.preventDefault()));
    for (const type of ['storage', 'pageshow'] as const)
      host.addController(onWindow(type, () => this.followOtherTab()));
  }

  open(): void {
    const { unsaved, revision, index } = readPageState(pageStateSchema) ?? {};
    const stored = this.mine.read(this.host.lessonId);
    const plan = unsaved ?? stored?.plan;
    this.draft = plan?.steps.length ? new Draft(plan, index) : undefined;
    this.revision = unsaved ? revision : stored?.revision;
    if (unsaved) this.save();
  }

  save(): void {
    if (!this.draft) return;
    const saved = this.mine.save(this.host.lessonId, this.draft.plan, this.revision);
    if (typeof saved === 'string') this.failure = saved;
    else [this.failure, this.revision] = [undefined, saved.revision];
    this.isOwnWork = true;
    this.keep();
  }

  /** So that a reload finds the same step, and any work that the device would not take. */
  keep(): void {
    const { draft, revision } = this;
    const unsaved = this.failure && draft?.plan;
    const state = { preview: history.state?.preview, index: draft?.index, ...(unsaved && { unsaved, revision }) };
    // Safari locks the history of a page that writes to it at every key.
    if (differs(history.state, state)) keepPageState(state);
    this.host.requestUpdate();
  }

  /** Settles a conflict for the other tab, unless that tab has deleted the lesson. */
  takeTheirs(): void {
    const stored = this.mine.read(this.host.lessonId);
    if (stored) this.adopt(stored);
    else this.save();
  }

  /** With nothing of its own to lose, this tab shows what another has saved. */
  private followOtherTab(): void {
    const stored = this.mine.read(this.host.lessonId);
    if (!stored || stored.revision === this.revision) return;
    if (this.failure) this.failure = 'conflict';
    else this.adopt(stored);
    this.host.requestUpdate();
  }

  private adopt({ plan, revision }: MyLesson): void {
    this.draft = new Draft(plan, this.draft?.index);
    [this.revision, this.failure, this.isOwnWork] = [revision, undefined, false];
    this.onAdopt();
    this.keep();
  }
}
