import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { newToken, RoomClient } from '@pegroom/client';
import { describeRefusal } from '@pegroom/words';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { homeAddress } from '../../parts/address.ts';
import { button } from '../../parts/button.ts';
import { onWindow, PageElement } from '../../parts/element.ts';
import { navigate, roomPath, ShareAddress, seatPath } from '../../parts/links.ts';
import { topBar } from '../../parts/top-bar.ts';
import type { Device } from '../device.ts';
import { saveFile } from './lesson-actions.ts';
import '../../parts/share-card.ts';

/** Comes between setting homework and its room, so that the teacher has their way back before any student is invited. */
@customElement('homework-screen')
export class HomeworkScreen extends PageElement {
  @property({ attribute: false }) device!: Device;
  @property() code = '';

  private client?: RoomClient;
  private readonly address = new ShareAddress(this);
  private readonly key = new Task(this, { task: () => this.obtainKey(), args: () => [this.code] });

  constructor() {
    super();
    this.addController(
      onWindow('beforeunload', (event) => this.device.seats.inRoom(this.code).endsWithTab() && event.preventDefault()),
    );
  }

  /** Only the tab that set the homework has a link to show. Any other goes on to the room. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.shouldUpdate()) navigate(roomPath(this.code), 'replaceState');
  }

  protected override shouldUpdate(): boolean {
    return this.device.seats.inThisTab(this.code) !== undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.client?.close();
  }

  protected override firstUpdated(): void {
    this.focusHeading();
  }

  protected override render(): TemplateResult {
    document.title = `${msg('Your private link')} · Pegroom`;
    const enter = (): void => navigate(roomPath(this.code), 'replaceState');
    const withLink = (key: string): TemplateResult => {
      const link = (this.address.base?.url ?? homeAddress()) + seatPath(this.code, key);
      return html`
        <copy-field .label=${msg('Teacher link')} .text=${link}></copy-field>
        ${button(msg('Save as a file'), () => saveFile(`pegroom ${this.code}`, '.txt', `${link}\n`))}
        <p class="soft small">${msg('Whoever opens it becomes the teacher, so never send it to students. Their link is on the next page.')}</p>
        ${button(msg('I have saved it'), enter, { primary: true })}
      `;
    };
    const withoutLink = (error: unknown): TemplateResult => html`
      <p class="error" role="alert">${error instanceof Error ? error.message : ''}</p>
      ${button(msg('Go to the homework'), enter)}
    `;
    return html`
      ${topBar()}
      <main class="narrow">
        <div class="card">
          <h1>${msg('Save your private link')}</h1>
          <p>${msg('The homework is set. This link brings you back to it and its results, on any device. Send it to yourself, or keep it as a file.')}</p>
          ${this.key.render({ pending: () => html`<p role="status">${msg('Connecting…')}</p>`, complete: withLink, error: withoutLink })}
        </div>
      </main>
    `;
  }

  /** The tab keeps the key, so a reload shows the same link, and so does the room. */
  private async obtainKey(): Promise<string> {
    const { code, device } = this;
    const seats = device.seats.inRoom(code);
    const kept = seats.key('teacher');
    if (kept) return kept;
    const key = newToken();
    this.client = new RoomClient(document.baseURI, { code, as: 'player', token: device.seats.inThisTab(code)?.token });
    const ack = await this.client.send({ type: 'addKey', right: 'teacher', key });
    this.client.close();
    if (!ack.ok) throw new Error(describeRefusal(ack.error));
    seats.keepKey('teacher', key);
    return key;
  }
}
