import type { Game } from './game.ts';
import { GAMES } from './games/index.ts';

export type GameKind = keyof typeof GAMES;

export type TypesOf<Kind extends GameKind> = (typeof GAMES)[Kind] extends infer Rules
  ? Rules extends Game<infer Types>
    ? Types
    : never
  : never;

/** The types of whichever game it is. */
export interface AnyGameTypes {
  readonly settings: TypesOf<GameKind>['settings'];
  readonly state: TypesOf<GameKind>['state'];
  readonly move: TypesOf<GameKind>['move'];
  readonly view: TypesOf<GameKind>['view'];
  readonly record: TypesOf<GameKind>['record'];
}

export type GameSettings = AnyGameTypes['settings'];
export type GameState = AnyGameTypes['state'];
export type Move = AnyGameTypes['move'];
export type GameView = AnyGameTypes['view'];
export type GameRecord = AnyGameTypes['record'];

/** The rules behind some settings, state, view or record. They must only be handed values of that same kind. */
export function gameOf({ kind }: { readonly kind: GameKind }): Game<AnyGameTypes> {
  return GAMES[kind];
}

export function isMove(command: { readonly type: string }): command is Move {
  return Object.values(GAMES).some(({ moveType }) => moveType === command.type);
}

export function countMoves(record: GameRecord): number {
  return gameOf(record).record.countMoves(record);
}

/** The game as it stood after some of its moves. */
export function firstMoves<Kept extends GameRecord>(record: Kept, count: number): Kept {
  return gameOf(record).record.firstMoves(record, count);
}
