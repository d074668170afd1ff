import type { Snapshot } from '@pegroom/client';
import { counted } from '@pegroom/core';
import type { GameSettings, View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { describeCode, feedbackPegs, peg } from '../../boards/mastermind/peg.ts';
import type { ShareBase } from '../../device/share-base.ts';
import '../../parts/share-card.ts';
import { hasFreeSeat, playsTheBoard } from '@pegroom/client';
import { gameTitle } from '../titles.ts';
import './panel.css';

function sharing({ code, view }: Snapshot, base: ShareBase): TemplateResult | undefined {
  if (view.you.role === 'student') return undefined;
  const watchLink = html`<share-card .base=${base} code=${view.watchCode} label="Watch link"></share-card>`;
  if (!hasFreeSeat(view) || !playsTheBoard(view))
    return html`<section class="card"><h2>Let others watch</h2>${watchLink}</section>`;
  const isAlone = Object.keys(view.students ?? {}).length === 0;
  return html`
    <section class="card invitation ${isAlone ? 'urgent' : ''}">
      <h2>${view.match ? 'Invite your opponent' : 'Join this class'}</h2>
      <share-card .base=${base} code=${code} label="Invite link"></share-card>
      <details><summary>A link for watching only</summary>${watchLink}</details>
    </section>
  `;
}

function roster({ view, presence }: Snapshot): TemplateResult | undefined {
  if (!view.students) return undefined;
  const students = Object.entries(view.students);
  const away = new Set(presence.away);
  return html`
    <section class="card">
      <h2>${students.length === 0 ? 'No students yet' : counted(students.length, 'student')}</h2>
      <ul class="roster" aria-label="Students">
        ${students.map(([id, { name }]) => html`<li class=${away.has(id) ? 'absent' : ''}><bdi>${name}</bdi>${away.has(id) ? ' (away)' : ''}</li>`)}
      </ul>
    </section>
  `;
}

function results({ results = [], players }: View): TemplateResult | undefined {
  if (results.length === 0) return undefined;
  return html`
    <section class="card">
      <h2>Rounds</h2>
      <ol class="results">
        ${results.map(
          ({ maker, guesses, broken, points }) => html`
            <li>
              <span><bdi>${players[maker]?.name}</bdi>’s code ${broken ? 'fell in' : 'held for'} ${counted(guesses, 'guess', 'guesses')}</span>
              <strong>+${points}</strong>
            </li>
          `,
        )}
      </ol>
    </section>
  `;
}

function rules(game: GameSettings, isMatch: boolean): TemplateResult {
  if (game.kind === 'solitaire') {
    return html`
      <p>A marble jumps over a neighbour into an empty hole, and the neighbour leaves the board. Leave as few as you can.</p>
      <p class="soft">Tap a marble and then a hole, drag it, or use the arrow keys and Enter.</p>
    `;
  }
  return html`
    <p>Find the ${game.pegs} hidden pegs in ${counted(game.guesses, 'guess', 'guesses')}. Colours ${game.repeats ? 'may' : 'never'} repeat.</p>
    <p class="colors-in-play" role="img" aria-label="The colours: ${describeCode(game.colors)}">${[...game.colors].map(peg)}</p>
    <p class="legend">${feedbackPegs(1, { black: 1, white: 0 })} Black: a right colour in the right place.</p>
    <p class="legend">${feedbackPegs(1, { black: 0, white: 1 })} White: a right colour in the wrong place.</p>
    <p class="soft">They never say which pegs earned them.</p>
    ${isMatch ? html`<p>The maker scores a point per guess used, and one more if the code holds.</p>` : nothing}
  `;
}

/** Everything beside the table. */
export function panel(room: Snapshot, base: ShareBase | undefined): TemplateResult {
  const { settings } = room.view;
  return html`
    <div class="panel">
      ${results(room.view)} ${base && sharing(room, base)} ${roster(room)}
      <section class="card"><h2>${gameTitle(settings.game)}</h2>${rules(settings.game, settings.mode === 'match')}</section>
    </div>
  `;
}
