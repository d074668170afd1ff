import {
  counted,
  PUZZLE_NAMES,
  type PuzzleName,
  puzzleStart,
  type ShapeName,
  type Start,
  startBoard,
} from '@pegroom/core';
import type { GameSettings, Settings } from '@pegroom/protocol';
import type { Best } from '../device/bests.ts';
import { formatSeconds } from '../parts/running-time.ts';

export const SHAPE_TITLES: Readonly<Record<ShapeName, string>> = {
  english: 'English',
  european: 'European',
  triangular: 'Triangle',
};

export function puzzleTitle(name: PuzzleName): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function isSameStart(a: Start, b: Start): boolean {
  return a.shape === b.shape && String(startBoard(a).rows) === String(startBoard(b).rows);
}

export function gameTitle(game: GameSettings): string {
  if (game.kind === 'mastermind') return 'Mastermind';
  const puzzle = game.marbles && PUZZLE_NAMES.find((name) => isSameStart(puzzleStart(name), game));
  return `${puzzle ? puzzleTitle(puzzle) : SHAPE_TITLES[game.shape]} ${game.marbles ? 'puzzle' : 'solitaire'}`;
}

/** "1 marble in 2:31". */
export function describeBest(game: GameSettings, { score, ms }: Best): string {
  const result = game.kind === 'solitaire' ? counted(score, 'marble') : counted(score, 'guess', 'guesses');
  return `${result} in ${formatSeconds(Math.round(ms / 1000))}`;
}

export function roomTitle(settings: Settings): string {
  const game = gameTitle(settings.game);
  if (settings.mode === 'match')
    return settings.opponent === 'computer' ? `${game} against the computer` : `${game} match`;
  return `${game} ${settings.mode}`;
}
