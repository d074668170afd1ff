import { msg, str } from '@lit/localize';
import { COUNTDOWN_SECONDS, hasControls, isOnTurn, mayRunRace, nameOf } from '@pegroom/client';
import { gameOf } from '@pegroom/core';
import {
  type Hint,
  RACE_ABSENCE_SECONDS,
  type RaceSettings,
  type RaceView,
  recordOf,
  type Standing,
  type View,
} from '@pegroom/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../parts/button.ts';
import type { ModeRoom, RoomContext } from '../mode.ts';
import { gameBoard } from '../room/board.ts';
import { invitationCard, soFarCard, watchCard } from '../room/cards.ts';
import { playerChip, playerStrip } from '../room/players.ts';
import { reactionButtons } from '../room/reactions.ts';
import { boards, countdown, lobby, podium, progress, standingsTable } from './field.ts';
import { describeStage, raceEvents, raceNotice } from './words.ts';

function isCreator({ you, players }: View): boolean {
  return you.id !== undefined && you.id === players[0]?.id;
}

function players(context: RoomContext): TemplateResult {
  const { room } = context;
  const { view } = room;
  const { standing } = view.you;
  // The countdown has a place of its own.
  const timed = view.race?.status === 'playing' ? room : { ...room, view: { ...view, deadline: undefined } };
  const first = playerChip(room, standing ?? view.players[0], [], view.race?.round ? standing?.points : undefined);
  return playerStrip({ ...context, room: timed }, { first, stage: describeStage(view) });
}

function startButtons(context: RoomContext, race: RaceView): TemplateResult[] {
  const { room, pending, send, open } = context;
  if (!mayRunRace(context.room)) return [];
  const disabled = pending.length > 0;
  if (race.over) return [button(msg('Rematch'), () => void send({ type: 'rematch' }), { primary: true, disabled })];
  const isCounting = room.view.deadline !== undefined;
  const start = (): void => void send({ type: 'start', countdown: isCounting ? undefined : COUNTDOWN_SECONDS });
  const usual = race.round > 0 ? msg('Next round') : race.size > 1 ? msg('Start the race') : msg('Start anyway');
  return [
    button(isCounting ? msg('Start now') : usual, start, { primary: race.size > 1 && !isCounting, disabled }),
    button(msg('Another challenge'), () => open('next-challenge')),
  ];
}

/** For whoever runs the race, once they have nothing else to do. */
function endButton(context: RoomContext): TemplateResult[] {
  const { view, serverAheadMs } = context.room;
  if (!mayRunRace(context.room) || view.you.standing?.done === false) return [];
  const seconds = RACE_ABSENCE_SECONDS;
  const isSoon = view.deadline !== undefined && view.deadline - serverAheadMs - Date.now() <= 1000 * seconds;
  return isSoon
    ? []
    : [button(msg(str`End the round in ${seconds} seconds`), () => void context.send({ type: 'endRound', seconds }))];
}

function actions({ room, client }: RoomContext, buttons: readonly TemplateResult[]): TemplateResult {
  const reactions = room.view.you.role === 'spectator' && reactionButtons((reaction) => void client.react(reaction));
  return html`<div class="buttons actions">${buttons} ${reactions || nothing}</div>`;
}

function inPlay(context: RoomContext, hint: Hint | undefined): TemplateResult {
  const { room, game } = context;
  const { view } = room;
  const { standing } = view.you;
  const buttons = endButton(context);
  if (!standing?.game)
    return html`<div class="race-field">${progress(room, 'racers')}</div>${actions(context, buttons)}`;
  const own = hasControls(view)
    ? gameBoard(context, hint, { buttons, turn: { canRestart: true } })
    : html`${game.board(recordOf(view), view.game)} ${actions(context, buttons)}`;
  return html`${progress(room, 'rivals')} ${own}`;
}

function board(context: RoomContext, hint: Hint | undefined): TemplateResult {
  const { room, send, open } = context;
  const { race } = room.view;
  if (!race) return html``;
  if (race.status === 'playing') return inPlay(context, hint);
  const remove = ({ id, name }: Standing): void => {
    if (confirm(msg(str`Remove ${name} from the race?`))) void send({ type: 'remove', id });
  };
  const top = html`${countdown(room)} ${actions(context, startButtons(context, race))}`;
  if (race.status === 'ended')
    return html`${top}<div class="race-field">${race.over ? podium(room) : nothing} ${boards(room, (id) => open(`board=${id}`))}</div>`;
  const here = lobby(room, isCreator(room.view) ? remove : undefined);
  return html`${top}<div class="race-field gathered">${here}</div>${context.game.board(recordOf(room.view), room.view.game)}`;
}

function cards(context: RoomContext): TemplateResult {
  const { room } = context;
  const { view, code } = room;
  const hasPoints = view.race?.standings.some(({ points }) => points > 0);
  const television = html`<a class="button" href="tv/${code}" target="_blank">${msg('Show it on a big screen')}</a>`;
  const isUrgent = isCreator(view) && view.race?.status === 'waiting' && view.race.size < 2;
  return html`
    ${hasPoints ? html`<section class="card"><h2>${msg('Standings')}</h2>${standingsTable(room)}</section>` : nothing}
    ${code === view.watchCode ? html`${watchCard(context)}<section class="card">${television}</section>` : invitationCard(context, { title: msg('Invite players'), isUrgent, isLarge: view.race?.status === 'waiting', more: television })}
    ${soFarCard(context)}
  `;
}

function raceRules({ game }: RaceSettings): TemplateResult {
  return html`
    <p>${gameOf(game).secret ? msg('Everyone has the same code. Fewer guesses wins, and speed breaks a tie.') : msg('Everyone has the same board. Fewer marbles wins, and speed breaks a tie.')}</p>
    <p>${msg('A result earns a point, and one more for each player behind it.')} ${msg('Between equal points, less time wins the race.')}</p>
  `;
}

function resignation(view: View): { label: string; question: string } | undefined {
  if (view.race?.status !== 'playing' || view.you.standing?.done !== false) return undefined;
  return gameOf(view.game).secret
    ? { label: msg('Give up'), question: msg('Give up this round? You see the code when it ends.') }
    : { label: msg('Stop here'), question: msg('Stop here? Your best attempt counts.') };
}

export const room: ModeRoom<RaceSettings> = {
  players,
  board,
  cards,
  rules: (settings) => ({ text: raceRules(settings) }),
  notice: (context) => raceNotice(context.room.view, mayRunRace(context.room)),
  announce: (before, after) => ({
    events: raceEvents(before, after),
    details: after.race?.status === 'ended' && before.race?.status === 'playing' ? [raceNotice(after, true) ?? ''] : [],
  }),
  reminder: (view) => (isOnTurn(view) ? msg('Your turn') : undefined),
  closesPage: (before, after) =>
    after.you.id !== undefined && after.race?.status === 'playing' && before.race?.status !== 'playing',
  joinWords: ({ view: { players } }) => ({
    title: msg(str`${nameOf(players[0])} invites you to a race`),
    action: msg('Join the race'),
    noSeat: '',
  }),
  resignation,
};
