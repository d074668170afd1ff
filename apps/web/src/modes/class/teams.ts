import { msg, str } from '@lit/localize';
import { nameOf } from '@pegroom/client';
import { MAX_TEAMS, type Team, type View } from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { describeVotes } from '../../games/game-lesson.ts';
import { gameUi } from '../../games/index.ts';
import { button } from '../../parts/button.ts';
import { PageElement } from '../../parts/element.ts';
import { numberField, wholeNumbers } from '../../parts/fields.ts';
import type { RoomContext } from '../mode.ts';
import { describeClassSize, teamName } from './detail.ts';
import './teams.css';

/** A class of thirty gets six teams of five. */
const USUAL_SIZE = 5;
const MOST_VOTES_SHOWN = 3;

/** The teams side by side: their boards while they have any, and otherwise who is in each. */
export function teamBoards(view: View, showsMoves: boolean): TemplateResult {
  const { teams = [], students = {}, settings, lesson } = view;
  const ui = gameUi(view.game);
  const thumbnails = ui.lesson.loaded.thumbnails(settings.game);
  const columns = teams.length <= 4 ? teams.length : Math.ceil(teams.length / 2);
  const tile = ({ game, votes = 0, size }: Team, index: number): TemplateResult => {
    const names = Object.values(students).flatMap((student) => (student.team === index + 1 ? nameOf(student) : []));
    const isVoting = game?.status === 'playing' && lesson?.boards?.status === 'playing';
    return html`
      <li class=${game && game.status !== 'playing' && ui.isSolved(game) ? 'solved' : ''}>
        <strong>${teamName(index + 1)}</strong>
        ${game ? html`${thumbnails.draw(game, showsMoves)}<span>${game.status === 'lost' ? msg('Not solved') : ui.lesson.loaded.caption(game)}</span>` : html`<p>${names.join(', ') || describeClassSize(size)}</p>`}
        <small>${isVoting ? msg(str`Votes: ${votes} of ${size}`) : ''}</small>
      </li>
    `;
  };
  return html`<ul class="teams" .style=${`--columns: ${columns}`} aria-label=${msg('Teams')}>${teams.map(tile)}</ul>`;
}

/** What a student's team has voted for so far. */
export function teamVotes({ room: { view }, game, send, pending }: RoomContext): TemplateResult {
  const { moves = [], total = 0 } = view.you.teamVote?.tally ?? {};
  const { drawMove } = gameUi(view.game).lesson.loaded;
  const item = ({ move, votes }: (typeof moves)[number]): TemplateResult =>
    html`<li>${drawMove?.(move) ?? game.describeMove(move)} <strong>${describeVotes(votes)}</strong></li>`;
  const mayClose = view.you.vote !== undefined && 2 * total >= (view.you.teamVote?.size ?? 0);
  return html`
    <div class="team-votes aside">
      <ul class=${drawMove ? '' : 'spoken'} aria-live="polite" aria-label=${msg('Your team’s votes')}>${moves.slice(0, MOST_VOTES_SHOWN).map(item)}</ul>
      ${mayClose ? button(msg('Play the leader'), () => void send({ type: 'closeVote' }), { disabled: pending.length > 0 }) : nothing}
    </div>
  `;
}

/** The teacher's card that makes and ends teams. */
@customElement('teams-card')
export class TeamsCard extends PageElement {
  @property({ attribute: false }) context!: RoomContext;

  /** Unset until the teacher chooses. */
  @state() private count?: number;

  protected override render(): TemplateResult {
    const { teams, lesson } = this.context.room.view;
    const usual = Math.min(MAX_TEAMS, Math.max(2, Math.round((lesson?.size ?? 0) / USUAL_SIZE)));
    const { count = teams?.length ?? usual } = this;
    const choose = (chosen: number): void => {
      this.count = chosen;
    };
    return html`
      <section class="card">
        <h2>${msg('Teams')}</h2>
        <p class="soft small">${teams ? msg('Own boards now go to the teams. Tap a student’s name to move them.') : msg('A team shares a board, and votes on its moves.')}</p>
        ${numberField(msg('Number of teams'), wholeNumbers({ min: 2, max: MAX_TEAMS }), count, choose)}
        <div class="buttons even">
          ${button(teams ? msg('Mix again') : msg('Make teams'), () => this.setTeams(count))}
          ${teams ? button(msg('End teams'), () => this.setTeams(0)) : nothing}
        </div>
      </section>
    `;
  }

  private setTeams(count: number): void {
    const { teams, lesson } = this.context.room.view;
    const losesBoards = teams && lesson?.boards && lesson.boards.status !== 'ended';
    if (!losesBoards || confirm(msg('The teams are playing. Throw their boards away?')))
      void this.context.send({ type: 'setTeams', count });
  }
}
