import { isDeepStrictEqual } from 'node:util';
import { countMoves, type GameRecord } from '@pegroom/core';
import { recordOf, roundHasEnded } from '@pegroom/protocol';
import { type Viewable, viewFor } from './view.ts';

/** A room's finished games, newest first. Linked, so that adding one copies none. */
export interface Archive {
  readonly count: number;
  readonly game: GameRecord;
  readonly earlier: Archive | undefined;
}

/** The game on the board, if it has ended. It is taken from the spectators' view, and so is safe to show anyone. */
export function endedGame(room: Viewable): GameRecord | undefined {
  const view = viewFor(room, 'spectator');
  const record = roundHasEnded(view) ? recordOf(view) : undefined;
  return record && countMoves(record) > 0 ? record : undefined;
}

/** The same game twice running, as after a resignation between rounds or a last jump played again, is kept once. */
export function addGame(earlier: Archive | undefined, game: GameRecord): Archive {
  if (earlier && isDeepStrictEqual(earlier.game, game)) return earlier;
  return { count: (earlier?.count ?? 0) + 1, game, earlier };
}

/** Games are numbered from 1. */
export function findGame(archive: Archive | undefined, number: number): GameRecord | undefined {
  let link = archive;
  while (link && link.count !== number) link = link.earlier;
  return link?.game;
}
