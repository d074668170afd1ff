import { msg, str } from '@lit/localize';
import {
  awaitedCode,
  forfeitOf,
  hasControls,
  hasFinalScore,
  isPlayerOrHost,
  nameOf,
  rematchOfferer,
  roundHasEnded,
  roundOutcome,
  type Snapshot,
} from '@pegroom/client';
import type { MastermindRecord, SolitaireRecord } from '@pegroom/core';
import { CLAIM_AFTER_SECONDS, type MastermindView, recordOf, type View } from '@pegroom/protocol';
import { html, type TemplateResult } from 'lit';
import type { Bests } from '../../device/bests.ts';
import { liveOnDemand } from '../../parts/on-demand.ts';
import { lessonDetail } from '../class/detail.ts';

type Detail = TemplateResult | string;

function afterRound(view: View, game: MastermindView): string {
  const last = view.results?.[view.results.length - 1];
  const offerer = rematchOfferer(view);
  if (offerer)
    return offerer.id === view.you.id
      ? msg('Waiting for an answer to your offer.')
      : msg(str`${nameOf(offerer)} offers a rematch.`);
  if (view.forfeit || !last) return forfeitOf(view) ?? msg('The code is at the top of the board.');
  if (hasFinalScore(view)) return `${roundOutcome(view, game)}.`;
  const maker = view.players[last.maker];
  const { points } = last;
  if (maker?.id === view.you.id)
    return points === 1 ? msg('You score 1 point as the maker.') : msg(str`You score ${points} points as the maker.`);
  return points === 1
    ? msg(str`${nameOf(maker)} scores 1 point as the maker.`)
    : msg(str`${nameOf(maker)} scores ${points} points as the maker.`);
}

function mastermindDetail(view: View, game: MastermindView, record: MastermindRecord): Detail {
  if (roundHasEnded(view)) return afterRound(view, game);
  const awaited = awaitedCode(view);
  const howToEnter = msg('Tap the colours, or type their letters.');
  if (!awaited && view.match && view.players.length < 2) return msg('The match goes on as soon as someone joins.');
  if (game.status === 'setting') return awaited ? howToEnter : msg('The guessing starts once it is set.');
  const progress = msg(str`Guess ${game.rows.length + 1} of ${record.rules.guesses}.`);
  if (view.you.role === 'maker')
    return html`${progress} ${liveOnDemand('codes-left', () => import('../../solver/facts.ts'), html`<codes-left .record=${record}></codes-left>`)}`;
  return `${progress} ${awaited && game.rows.length === 0 ? howToEnter : msg('Black: right place. White: wrong place.')}`;
}

function solitaireDetail(view: View, score: number, { start, jumps }: SolitaireRecord): Detail {
  if (roundHasEnded(view))
    return liveOnDemand(
      'best-possible',
      () => import('../../solver/facts.ts'),
      html`<best-possible .start=${start} .score=${score}></best-possible>`,
    );
  if (!hasControls(view)) return msg(str`${nameOf(view.players[0])} is playing.`);
  return jumps.length === 0 ? msg('Jump a marble over a neighbour, into a hole.') : msg('Leave as few as you can.');
}

function absence({ view, presence }: Snapshot): string | undefined {
  const absent = view.players.find(({ id }) => id !== view.you.id && presence.away.includes(id));
  if (!absent || !view.match || view.match.over || !isPlayerOrHost(view)) return undefined;
  return presence.gone?.includes(absent.id)
    ? msg(str`${nameOf(absent)} has been away for over ${CLAIM_AFTER_SECONDS} seconds.`)
    : msg(str`${nameOf(absent)} is away. After ${CLAIM_AFTER_SECONDS} seconds you can claim the win.`);
}

function gameDetail(view: View): Detail {
  const [{ game }, record] = [view, recordOf(view)];
  if (game.kind === 'solitaire' && record.kind === 'solitaire') return solitaireDetail(view, game.score, record);
  return game.kind === 'mastermind' && record.kind === 'mastermind' ? mastermindDetail(view, game, record) : '';
}

/** The line under the headline. */
export function detailOf(room: Snapshot, bests: Bests): Detail {
  const { view } = room;
  const endedAt = view.you.role === 'player' ? view.timer?.stoppedAt : undefined;
  const isBest = endedAt !== undefined && bests.at(view.settings.game)?.at === endedAt;
  return (
    absence(room) ??
    lessonDetail(view) ??
    html`${isBest ? html`<strong>${msg('A personal best!')}</strong> ` : ''}${gameDetail(view)}`
  );
}
