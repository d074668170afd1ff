import {
  type Forfeit,
  type MatchSettings,
  type RoundResult,
  type Series,
  type Side,
  winnerOf,
} from '@pegroom/protocol';
import { isPlayedOut, newTable, type Table } from '../games/table.ts';

export interface Match {
  readonly settings: MatchSettings;
  readonly table: Table;
  readonly results: RoundResult[];
  /** The room's matches before this one. */
  readonly earlier: Series;
  readonly forfeit?: Forfeit;
  readonly rematchOffer?: Side;
  /** When the move that is due became due, moved on by any pause since. */
  readonly turnBeganAt: number;
}

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export function newMatch(settings: MatchSettings, earlier: Series): Match {
  return { settings, earlier, table: newTable(settings.game), results: [], turnBeganAt: 0 };
}

/** Roles swap after each round, and each rematch begins the other way round. */
export function makerOf({ settings, table, earlier }: Match): Side {
  const hasStartingRoles = (table.round + earlier.matches) % 2 === 1;
  return hasStartingRoles === (settings.start === 'maker') ? 0 : 1;
}

export function isOver({ settings, results, forfeit }: Match): boolean {
  return forfeit !== undefined || results.length === settings.rounds;
}

export function scoresOf({ results }: Match): [number, number] {
  const pointsOf = (side: Side): number =>
    results.reduce((sum, { maker, points }) => sum + (maker === side ? points : 0), 0);
  return [pointsOf(0), pointsOf(1)];
}

export function seriesOf(match: Match): Series {
  if (!isOver(match)) return match.earlier;
  const { matches, wins, points } = match.earlier;
  const scores = scoresOf(match);
  const winner = winnerOf(match.table.round, scores, match.forfeit);
  return {
    matches: matches + 1,
    wins: [wins[0] + Number(winner === 0), wins[1] + Number(winner === 1)],
    points: [points[0] + scores[0], points[1] + scores[1]],
  };
}

export function sideOnTurn(match: Match): Side {
  const { game } = match.table;
  return game.kind === 'mastermind' && game.secret === undefined ? makerOf(match) : otherSide(makerOf(match));
}

/** A match's first code and first guess are untimed, so that nobody loses before they have sat down. */
export function deadlineOf(match: Match): number | undefined {
  const { settings, table, turnBeganAt } = match;
  const hasBegun = table.round > 1 || (table.game.kind === 'mastermind' && table.game.rows.length > 0);
  const isComputersTurn = settings.opponent === 'computer' && sideOnTurn(match) === 1;
  if (!settings.clock || !hasBegun || isComputersTurn || isPlayedOut(table)) return undefined;
  return turnBeganAt + 1000 * settings.clock;
}
