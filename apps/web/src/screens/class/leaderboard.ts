import { msg, str } from '@lit/localize';
import { nameOf } from '@pegroom/client';
import type { View } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { describeBest } from '../titles.ts';
import './leaderboard.css';

/** A projector that is sent no names shows the places alone. */
export function leaderboard({ lesson, students, settings }: View): TemplateResult | undefined {
  const leaders = lesson?.boards?.leaders;
  if (!leaders) return undefined;
  return html`
    <section class="leaderboard">
      <h2>${msg('Leaderboard')}</h2>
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
