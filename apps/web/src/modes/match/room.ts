import { msg, str } from '@lit/localize';
import {
  departureOf,
  hasFreeSeat,
  isOnTurn,
  isOverdue,
  isPlayerOrHost,
  nameOf,
  plainNameOf,
  rematchOfferer,
} from '@pegroom/client';
import {
  CLAIM_AFTER_SECONDS,
  type MatchSettings,
  playerAs,
  type Side,
  SLOW_MOVE_DAYS,
  type View,
} from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { describeHelp } from '../../games/bests.ts';
import { button } from '../../parts/button.ts';
import type { ModeRoom, RoomContext } from '../mode.ts';
import { gameBoard, nextRoundButton, reviewButton } from '../room/board.ts';
import { codemakerRules, invitationCard, soFarCard, watchCard } from '../room/cards.ts';
import { playerChip, playerStrip } from '../room/players.ts';
import { absence, banner, matchDetail, matchEvents, reminder } from './status.ts';
import './room.css';

function players(context: RoomContext): TemplateResult {
  const { room } = context;
  const { match, settings, players, round } = room.view;
  if (!match || settings.mode !== 'match') return html``;
  const levels = { casual: msg('casual'), steady: msg('steady'), expert: msg('expert') };
  const level = settings.codemaker === 'devious' ? msg('devious') : levels[settings.level];
  const chip = (side: Side): TemplateResult => {
    const player = players[side];
    const role = !match.over && (player?.role === 'maker' ? msg('maker') : msg('breaker'));
    return playerChip(room, player, [player?.computer ? level : role], match.scores[side]);
  };
  const stage = msg(str`Round ${round} of ${settings.rounds}`);
  return playerStrip(context, { first: chip(0), second: chip(1), stage, isVersus: true });
}

function rematchButton(view: View, send: () => void): TemplateResult {
  const offerer = rematchOfferer(view);
  if (!offerer) return button(msg('Rematch'), send, { primary: true });
  const isMine = offerer.id === view.you.id;
  return button(isMine ? msg('Rematch offered') : msg('Accept the rematch'), send, { primary: true, disabled: isMine });
}

/** For what follows a round, or for an opponent who has gone. */
function buttons(context: RoomContext): TemplateResult[] {
  const { room, send } = context;
  const { view, presence } = room;
  const review = reviewButton(context);
  if (!isPlayerOrHost(view) || departureOf(view)) return review;
  if (view.match?.over) return [...review, rematchButton(view, () => void send({ type: 'rematch' }))];
  const canClaim = presence.gone?.some((id) => id !== view.you.id) || isOverdue(room);
  const claim = canClaim ? [button(msg('Claim the win'), () => void send({ type: 'claim' }))] : [];
  return [...review, ...claim, ...nextRoundButton(context, msg('Next round'))];
}

function describeRound(maker: string, guesses: number, isBroken: boolean): TemplateResult {
  if (isBroken)
    return guesses === 1
      ? msg(html`<bdi>${maker}</bdi>’s code fell in 1 guess`)
      : msg(html`<bdi>${maker}</bdi>’s code fell in ${guesses} guesses`);
  return guesses === 1
    ? msg(html`<bdi>${maker}</bdi>’s code held for 1 guess`)
    : msg(html`<bdi>${maker}</bdi>’s code held for ${guesses} guesses`);
}

function rounds({ results = [], players }: View): TemplateResult | undefined {
  if (results.length === 0) return undefined;
  return html`
    <ol class="results" aria-label=${msg('Rounds')}>
      ${results.map(
        ({ maker, guesses, broken, points, hints }) => html`
          <li>
            <span>${describeRound(plainNameOf(players[maker]), guesses, broken)}${hints ? ` (${describeHelp('hints')})` : ''}</span>
            <strong>+${points}</strong>
          </li>
        `,
      )}
    </ol>
  `;
}

/** Matches of one round have no winner, so there the points are the running score. */
function runningScore({ series, players, settings }: View): TemplateResult | undefined {
  if (!series || series.matches === 0 || settings.mode !== 'match') return undefined;
  const [title, [first, second]] =
    settings.rounds === 1 ? [msg('Points in all'), series.points] : [msg('Matches won'), series.wins];
  return html`<p class="series">${title}: <bdi>${plainNameOf(players[0])}</bdi> <strong>${first}–${second}</strong> <bdi>${plainNameOf(players[1])}</bdi></p>`;
}

function cards(context: RoomContext): TemplateResult {
  const { view } = context.room;
  const hasResults = view.games > 0 || view.series?.matches;
  const invites = hasFreeSeat(view) && isPlayerOrHost(view);
  return html`
    ${soFarCard(context, hasResults ? html`${runningScore(view)} ${rounds(view)}` : undefined)}
    ${invites ? invitationCard(context, { title: msg('Invite your opponent'), isUrgent: true }) : watchCard(context)}
  `;
}

function matchRules({ clock, slow, opponent }: MatchSettings, isLocal: boolean): TemplateResult {
  const claimRule = slow
    ? msg(
        str`This is a slow match. If a player takes over ${SLOW_MOVE_DAYS} days for a move, the other can claim the win.`,
      )
    : msg(str`If a player is away for ${CLAIM_AFTER_SECONDS} seconds, the other can claim the win.`);
  return html`
    <p>${msg('The maker scores a point per guess used, and one more if the code holds.')}</p>
    ${clock ? html`<p>${msg(str`After the first guess, each move has ${clock} seconds. Running out loses the match.`)}</p>` : nothing}
    ${opponent === 'human' && !isLocal ? html`<p>${claimRule}</p>` : nothing}
  `;
}

/** Where two share a device nobody is "you", and it is the one who holds it that resigns. */
function resignation(view: View): { label: string; question: string } | undefined {
  if (view.match?.over || view.players.length < 2) return undefined;
  const holder = nameOf(playerAs(view, view.game.status === 'setting' ? 'maker' : 'breaker'));
  const question = view.you.id
    ? msg('Resign, and lose this match?')
    : msg(str`Does ${holder} resign, and lose this match?`);
  return { label: msg('Resign'), question };
}

export const room: ModeRoom<MatchSettings> = {
  players,
  board: (context, hint) => gameBoard(context, hint, { buttons: buttons(context) }),
  cards,
  rules: (settings, isLocal) => ({ text: html`${matchRules(settings, isLocal)} ${codemakerRules(settings)}` }),
  detail: matchDetail,
  notice: absence,
  announce: (before, after) => ({ events: matchEvents(before, after) }),
  reminder,
  banner,
  forbidsPages: (view) =>
    view.deadline && isOnTurn(view)
      ? msg('Your clock is running. The review can wait until the round is over.')
      : undefined,
  resignation,
  leavingQuestion: ({ match, players }, usual) =>
    players.length < 2
      ? undefined
      : `${usual} ${match?.over ? msg('There can be no rematch.') : msg('You lose this match.')}`,
};
