import { msg, str } from '@lit/localize';
import type { GameSettings, ReportLine } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import { formatSeconds } from '../../parts/running-time.ts';
import { gameTitle } from '../titles.ts';

export function describeGame(game: GameSettings, index: number): string {
  const rules = game.kind === 'mastermind' ? msg(str`${game.pegs} pegs, ${game.colors.length} colours`) : '';
  return `${msg(str`Game ${index + 1}`)}: ${gameTitle(game)}${rules && `, ${rules}`}`;
}

function describePart({ part }: ReportLine): string {
  return {
    'own board': msg('Own board'),
    'shared board': msg('Shared board'),
    voted: msg('Voted'),
    watched: msg('Watched'),
    absent: msg('Not yet here'),
  }[part];
}

function describeResult({ result, marbles }: ReportLine): string {
  if (marbles !== undefined)
    return result === 'finished' ? msg(str`Ended on ${marbles}`) : msg(str`Stopped at ${marbles}`);
  return result === undefined
    ? ''
    : result === 'won'
      ? msg('Solved')
      : result === 'lost'
        ? msg('Not solved')
        : msg('Unfinished');
}

/** One game's students, or one student's games. */
export function reportTable(
  title: string,
  heading: string,
  rows: readonly (readonly [string, ReportLine | undefined])[],
): TemplateResult {
  const row = ([name, line]: (typeof rows)[number]): TemplateResult | undefined =>
    line &&
    html`
      <tr>
        <th scope="row"><bdi>${name}</bdi></th>
        <td>${describePart(line)}</td>
        <td>${describeResult(line)}</td>
        ${[line.moves, line.seconds === undefined ? undefined : formatSeconds(line.seconds), line.votes, line.contradictions].map((value) => html`<td class="number">${value ?? '–'}</td>`)}
      </tr>
    `;
  return html`
    <div class="card report-part" tabindex="0" role="group" aria-label=${title}>
      <table>
        <caption><h2><bdi>${title}</bdi></h2></caption>
        <thead>
          <tr>
            ${[heading, msg('Part'), msg('Result')].map((text) => html`<th scope="col">${text}</th>`)}
            ${[msg('Moves'), msg('Time'), msg('Votes'), msg('Contradictions')].map((text) => html`<th scope="col" class="number">${text}</th>`)}
          </tr>
        </thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    </div>
  `;
}
