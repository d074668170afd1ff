import { msg, str } from '@lit/localize';
import { isHomework, newToken } from '@pegroom/client';
import { MAX_KEYS, type Right } from '@pegroom/protocol';
import { html, nothing, type PropertyValues, type ReactiveController, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { button } from '../../parts/button.ts';
import { onWindow, PageElement } from '../../parts/element.ts';
import { checkField } from '../../parts/fields.ts';
import { projectorPath, seatPath } from '../../parts/links.ts';
import { scannableLink } from '../../parts/share-card.ts';
import type { RoomContext } from '../mode.ts';

/** Whether this tab is the only way to the teacher's seat of homework, or of a class that has students. */
function seatIsAtRisk({ room, seats }: RoomContext): boolean {
  const { lesson } = room.view;
  return (!!lesson?.size || isHomework(room.view)) && lesson?.keys?.teacher === 0 && seats.endsWithTab();
}

/** Has the browser ask before such a tab is closed. It asks before a reload too, since a page cannot tell the two apart. */
export function warnBeforeClosing(context: () => RoomContext): ReactiveController {
  return onWindow('beforeunload', (event) => {
    if (seatIsAtRisk(context())) event.preventDefault();
  });
}

/**
 * Makes and revokes the links that carry one right. The server keeps no key, and only its latest keys work. The tab
 * therefore keeps the one that it made, or showing the link after each reload would push out one that the teacher saved.
 */
@customElement('key-card')
export class KeyCard extends PageElement {
  @property() right: Right = 'projector';

  /** How many such links work. */
  @property({ type: Number }) count = 0;
  @property({ attribute: false }) context!: RoomContext;

  @state() private isShown = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('count') && this.count === 0) [this.key, this.isShown] = [undefined, false];
  }

  private get key(): string | undefined {
    return this.context.seats.key(this.right);
  }

  private set key(key: string | undefined) {
    this.context.seats.keepKey(this.right, key);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return html`<section class="card">${this.right === 'projector' ? this.renderProjector() : this.renderTeacher()}</section>`;
  }

  private renderProjector(): TemplateResult {
    const address = (key: string): URL => new URL(projectorPath(this.context.room.code, key), document.baseURI);
    const open = async (): Promise<void> => {
      const key = await this.obtainKey();
      // Without an opener, the new tab is not given a copy of this one's seat.
      if (key) window.open(address(key), '_blank', 'noopener');
    };
    // Safari may block a tab that opens after a wait, and tells neither the page nor the person.
    const fallback = (key: string): TemplateResult =>
      html`<a class="small" href=${address(key).href} target="_blank" rel="noopener">${msg('No new tab? Open it with this link.')}</a>`;
    return html`
      <h2>${msg('Projector')}</h2>
      <p class="soft small">${msg('A view for the whole class, with no controls and no secret.')}</p>
      ${button(msg('Open the projector view'), () => void open(), { primary: true })}
      ${this.key ? fallback(this.key) : nothing}
      ${this.renderLink(msg('Link for another computer'), msg('Projector link'), projectorPath)}
    `;
  }

  private renderTeacher(): TemplateResult {
    const warning = msg('Anyone who scans the next code becomes the teacher. Is this screen off the projector?');
    const { seats } = this.context;
    const remember = (isOwn: boolean): void => {
      seats.remember(isOwn);
      this.requestUpdate();
    };
    return html`
      <h2>${msg('Your private link')}</h2>
      <p class="soft small">${msg('It brings your seat to any device, such as your phone. Save it in case you close this tab.')}</p>
      ${seatIsAtRisk(this.context) ? html`<p class="error">${msg('Without it, closing this tab loses the class and its report.')}</p>` : nothing}
      ${this.renderLink(msg('Show my link'), msg('Teacher link'), seatPath, warning)}
      ${checkField(msg('This is my own computer'), !seats.endsWithTab(), remember)}
      ${seats.endsWithTab() ? nothing : html`<p class="soft small">${msg('This browser will remember that you host this class.')}</p>`}
    `;
  }

  private renderLink(
    action: string,
    label: string,
    pathOf: (code: string, key: string) => string,
    warning?: string,
  ): TemplateResult {
    const { key, isShown, context, right } = this;
    const toggle = async (): Promise<void> => {
      this.isShown = !isShown && (!warning || confirm(warning)) && (await this.obtainKey()) !== undefined;
    };
    const revoke = (): void => {
      if (confirm(msg('Stop every such link made so far from working?')))
        void context.send({ type: 'revokeKeys', right });
    };
    return html`
      ${button(isShown ? msg('Hide the link') : action, () => void toggle())}
      ${isShown && key && context.base ? scannableLink(context.base, pathOf(this.context.room.code, key), label) : nothing}
      ${this.count > 0 ? button(right === 'teacher' ? msg('Revoke my links') : msg('Revoke projector links'), revoke, { quiet: true }) : nothing}
    `;
  }

  private async obtainKey(): Promise<string | undefined> {
    if (this.key) return this.key;
    const warning = msg(str`Only the latest ${MAX_KEYS} such links work, so the oldest will stop. Make another?`);
    if (this.count >= MAX_KEYS && !confirm(warning)) return undefined;
    const key = newToken();
    if (await this.context.send({ type: 'addKey', right: this.right, key })) this.key = key;
    return this.key;
  }
}
