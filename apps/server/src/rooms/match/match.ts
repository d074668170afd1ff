import { accept, makerPoints, type Random, refuse, statusOf } from '@pegroom/core';
import type { MatchSettings, RoundResult } from '@pegroom/protocol';
import type { RoomEvent, Seat } from '../events.ts';
import {
  applyAtTable,
  computerCode,
  decideAtTable,
  newTable,
  roundHasEnded,
  type Table,
  viewTable,
} from '../games/table.ts';
import { bindMode, type Mode, type Play } from '../mode.ts';

interface Match {
  readonly settings: MatchSettings;
  readonly table: Table;
  readonly results: RoundResult[];
}

const COMPUTER: Seat = { id: 'computer', kind: 'opponent', name: 'Computer' };

function makerIn({ settings, table }: Match, round = table.round): Seat['kind'] {
  const isStartingRole = round % 2 === 1;
  return isStartingRole === (settings.start === 'maker') ? 'creator' : 'opponent';
}

function openRound(state: Match, round: number, random: Random): RoomEvent[] {
  const computerMakes = state.settings.opponent === 'computer' && makerIn(state, round) === 'opponent';
  return computerMakes ? computerCode(state.table, random) : [];
}

function isDecided({ settings, results }: Match): boolean {
  return results.length === settings.rounds;
}

function pointsOf({ results }: Match, maker: RoundResult['maker']): number {
  return results.reduce((sum, result) => sum + (result.maker === maker ? result.points : 0), 0);
}

const match: Mode<Match> = {
  open(state, random) {
    const seating: RoomEvent[] = state.settings.opponent === 'computer' ? [{ type: 'seated', seat: COMPUTER }] : [];
    return [...seating, ...openRound(state, 1, random)];
  },

  vacancy: (seats) =>
    seats.length < 2 ? accept('opponent') : refuse('seat_taken', 'Both seats are taken. You can watch as a spectator.'),

  decide(state, actor, command, random) {
    const isMaker = actor.kind === makerIn(state);
    if (command.type === 'setCode' && !isMaker) return refuse('not_allowed', 'You break the code in this round.');
    if (command.type === 'guess' && isMaker) return refuse('not_allowed', 'You make the code in this round.');
    if (isDecided(state)) return refuse('illegal_move', 'This match is over.');
    return decideAtTable(state.table, command, () => openRound(state, state.table.round + 1, random));
  },

  apply(state, event) {
    const table = applyAtTable(state.table, event);
    const { game } = table;
    if (event.type !== 'guessed' || game.kind !== 'mastermind' || !roundHasEnded(table)) return { ...state, table };
    const result: RoundResult = {
      maker: makerIn(state) === 'creator' ? 0 : 1,
      guesses: game.rows.length,
      broken: statusOf(game) === 'won',
      points: makerPoints(game),
    };
    return { ...state, table, results: [...state.results, result] };
  },

  roleOf: (state, kind) => (kind === makerIn(state) ? 'maker' : 'breaker'),

  view: (state, audience) => ({
    ...viewTable(state.table, audience === makerIn(state)),
    match: { round: state.table.round, scores: [pointsOf(state, 0), pointsOf(state, 1)], over: isDecided(state) },
    results: state.results,
  }),
};

export function startMatch(settings: MatchSettings): Play {
  return bindMode(match, { settings, table: newTable(settings.game), results: [] });
}
