import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import type { RoomClient } from '@pegroom/client';
import { languageTag } from '@pegroom/core';
import { type ExportRequest, type Report, reportSchema } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PageElement } from '../../element.ts';
import { Problem } from '../../language/problem.ts';
import { translateRefusal } from '../../language/refusals.ts';
import { button } from '../../parts/button.ts';
import { choiceField, errorLine } from '../../parts/fields.ts';
import { describeGame, reportTable } from './report-table.ts';
import { describeClassSize } from './words.ts';
import './report.css';

type Separator = NonNullable<ExportRequest['separator']>;

const wordsOf = (error: unknown): string | undefined =>
  error instanceof Problem ? error.words() : error instanceof Error ? error.message : undefined;

/** A class's report, to read, print or download. */
@customElement('class-report')
export class ClassReport extends PageElement {
  @property({ attribute: false }) client!: RoomClient;

  @state() private grouping: 'game' | 'student' = 'game';
  /** Excel splits at semicolons wherever numbers are written with a decimal comma. */
  @state() private separator: Separator = (0.5).toLocaleString().includes(',') ? ';' : ',';

  private readonly report = new Task(
    this,
    async () => reportSchema.parse(JSON.parse((await this.export('json')).text)),
    () => [],
  );

  private readonly download = new Task(this, async () => {
    const { filename, text } = await this.export('csv');
    const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: filename }).click();
  });

  protected override render(): TemplateResult {
    const { value: report, error } = this.report;
    const startedAt = report?.games[0]?.startedAt;
    return html`
      <div class="report by-${this.grouping}">
        <div class="card">
          <h1>${msg('Class report')}</h1>
          ${report ? html`<p class="soft">${describeClassSize(report.students.length)}${startedAt ? ` · ${new Date(startedAt).toLocaleDateString(languageTag(), { year: 'numeric', month: 'long', day: 'numeric' })}` : ''}</p>` : nothing}
          <p class="soft small">${msg('A contradiction is a guess, played or voted for, that an earlier row had ruled out. Without an own board, result and time are the class’s.')}</p>
          ${this.renderControls()} ${errorLine(wordsOf(error ?? this.download.error))}
        </div>
        ${report && this.renderTables(report)}
      </div>
    `;
  }

  protected override firstUpdated(): void {
    this.focusHeading();
  }

  private renderControls(): TemplateResult {
    const groupings = [
      ['game', msg('By game')],
      ['student', msg('By student')],
    ] as const;
    const separators = [
      [',', msg('Comma')],
      [';', msg('Semicolon')],
    ] as const;
    return html`
      <div class="buttons report-controls">
        ${choiceField(msg('Show'), groupings, this.grouping, (grouping) => {
          this.grouping = grouping;
        })}
        ${button(msg('Refresh'), () => void this.report.run())} ${button(msg('Print'), () => print())}
        ${choiceField(msg('CSV separator'), separators, this.separator, (separator) => {
          this.separator = separator;
        })}
        ${button(msg('Download CSV'), () => void this.download.run(), { primary: true })}
      </div>
    `;
  }

  private renderTables({ games, students }: Report): TemplateResult[] {
    const titles = games.map(({ game }, index) => describeGame(game, index));
    const sorted = [...students].sort((a, b) => a.name.localeCompare(b.name, languageTag(), { numeric: true }));
    return this.grouping === 'game'
      ? titles.map((title, index) =>
          reportTable(
            title,
            msg('Student'),
            sorted.map(({ name, lines }) => [name, lines[index]]),
          ),
        )
      : sorted.map(({ name, lines }) =>
          reportTable(
            name,
            msg('Game'),
            titles.map((title, index) => [title, lines[index]]),
          ),
        );
  }

  private async export(format: ExportRequest['format']): Promise<{ filename: string; text: string }> {
    await this.client.until();
    const ack = await this.client.export({ format, separator: this.separator });
    if (!ack.ok) throw new Problem(() => translateRefusal(ack.error));
    return ack;
  }
}
