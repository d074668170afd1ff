import {
  accept,
  hasEnded,
  isOver,
  newRound,
  type Random,
  type Round,
  randomCode,
  refuse,
  startBoard,
} from '@pegroom/core';
import type { Command, GameSettings } from '@pegroom/protocol';
import type { RoomEvent } from '../events.ts';
import type { Decision, ModeView } from '../mode.ts';
import { applyMastermind, decideMastermind, viewMastermind } from './mastermind.ts';
import { applySolitaire, decideSolitaire, type Solitaire, viewSolitaire } from './solitaire.ts';

type Game = ({ readonly kind: 'mastermind' } & Round) | ({ readonly kind: 'solitaire' } & Solitaire);

/** One board of either game, played round after round. Every mode has one, and decides who may touch it. */
export interface Table {
  readonly settings: GameSettings;
  readonly round: number;
  readonly game: Game;
}

export function newTable(settings: GameSettings, round = 1): Table {
  const game: Game =
    settings.kind === 'mastermind'
      ? { kind: 'mastermind', ...newRound(settings) }
      : { kind: 'solitaire', board: startBoard(settings), jumps: [], undos: 0 };
  return { settings, round, game };
}

export function roundHasEnded({ game }: Table): boolean {
  return game.kind === 'mastermind' ? hasEnded(game) : isOver(game.board);
}

/** The computer sets its code in the same entry that starts the round, so nobody ever waits for it. */
export function computerCode({ settings }: Table, random: Random): RoomEvent[] {
  return settings.kind === 'mastermind' ? [{ type: 'codeSet', secret: randomCode(settings, random) }] : [];
}

/** `nextCode` is what follows the start of a new round: the computer's code, where it is the maker. */
export function decideAtTable(table: Table, command: Command, nextCode: () => readonly RoomEvent[]): Decision {
  if (command.type === 'nextRound') {
    if (!roundHasEnded(table)) return refuse('illegal_move', 'Finish this round first.');
    return accept([{ type: 'roundStarted' }, ...nextCode()]);
  }
  if (command.type === 'claim' || command.type === 'rematch')
    return refuse('illegal_move', `Only a match has a ${command.type}.`);
  const { game } = table;
  return game.kind === 'mastermind' ? decideMastermind(game, command) : decideSolitaire(game, command);
}

export function applyAtTable(table: Table, event: RoomEvent): Table {
  if (event.type === 'roundStarted') return newTable(table.settings, table.round + 1);
  const { game } = table;
  return {
    ...table,
    game:
      game.kind === 'mastermind'
        ? { ...applyMastermind(game, event), kind: 'mastermind' }
        : { ...applySolitaire(game, event), kind: 'solitaire' },
  };
}

export function viewTable({ round, game }: Table, viewerSetTheCode: boolean): ModeView {
  return game.kind === 'mastermind'
    ? { round, undos: 0, game: viewMastermind(game, viewerSetTheCode) }
    : { round, undos: game.undos, game: viewSolitaire(game) };
}
