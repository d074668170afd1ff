import type { GameKind, GameSettings } from '@pegroom/core';
import { parseMessage, type Report, type ReportLine, reportSchema } from '@pegroom/protocol';
import { orExplain } from '@pegroom/words';
import type { OfKind } from './boards.ts';
import type { OwnColumns } from './games/index.ts';

type Line<Kind extends GameKind> = { readonly id: string; readonly name: string } & Omit<
  ReportLine,
  Exclude<OwnColumns[GameKind], OwnColumns[Kind]>
>;

/** One game of a class, with a line for each student. */
export type ReportedGame<Kind extends GameKind = GameKind> = Kind extends GameKind
  ? Omit<Report['games'][number], 'game'> & {
      readonly kind: Kind;
      readonly game: OfKind<GameSettings, Kind>;
      readonly lines: Line<Kind>[];
    }
  : never;

/** Reads a class's report in JSON. */
export function readReport(text: string): Report {
  let report: unknown;
  try {
    report = JSON.parse(text);
  } catch {
    throw new RangeError("This is no report in JSON. Export it with the format 'json'.");
  }
  return orExplain(parseMessage(reportSchema, report));
}

/** A report game by game, where the report itself goes student by student. */
export function gamesIn(report: Report): ReportedGame[];
export function gamesIn({ games, students }: Report): object[] {
  return games.map((played, index) => ({
    kind: played.game.kind,
    ...played,
    lines: students.map(({ id, name, lines }) => ({ id, name, ...lines[index] })),
  }));
}
