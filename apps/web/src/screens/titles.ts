import type { ShapeName } from '@pegroom/core';
import type { GameSettings, Settings } from '@pegroom/protocol';

export const SHAPE_TITLES: Readonly<Record<ShapeName, string>> = {
  english: 'English',
  european: 'European',
  triangular: 'Triangle',
};

export function gameTitle(game: GameSettings): string {
  return game.kind === 'mastermind' ? 'Mastermind' : `${SHAPE_TITLES[game.shape]} solitaire`;
}

export function roomTitle(settings: Settings): string {
  const game = gameTitle(settings.game);
  if (settings.mode === 'match')
    return settings.opponent === 'computer' ? `${game} against the computer` : `${game} match`;
  return `${game} ${settings.mode}`;
}
