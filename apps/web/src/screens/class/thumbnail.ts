import { colorOf, marblesOf, orThrow, playJumps, startBoard } from '@pegroom/core';
import type { GameSettings, GameView, MastermindSettings, MastermindView, SolitaireSettings } from '@pegroom/protocol';
import { html, svg, type TemplateResult } from 'lit';
import { geometryOf, type Point } from '../../boards/solitaire/geometry.ts';

const LAST_ROWS = 5;
const PITCH = 10;
const KEY_PITCH = 4.5;

/** Dots, as the round ends of lines of no length. Hundreds of boards stay light with one path for each kind of dot. */
function dots(points: readonly Point[]): string {
  return points.map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`).join('');
}

function mastermindThumbnail(
  { pegs }: MastermindSettings,
  { rows }: MastermindView,
  showsGuesses: boolean,
): TemplateResult {
  const shown = rows.slice(-LAST_ROWS);
  const places = Array.from({ length: pegs }, (_, place) => place);
  const columns = Math.ceil(pegs / 2);
  const hole = (place: number, row: number): Point => ({ x: PITCH * (place + 0.5), y: PITCH * (row + 0.5) });
  const key = (place: number, row: number): Point => ({
    x: PITCH * pegs + KEY_PITCH * (0.8 + (place % columns)),
    y: PITCH * (row + 0.5) + KEY_PITCH * (Math.floor(place / columns) - 0.5),
  });
  const keys = (from: (black: number) => number, count: 'black' | 'white'): Point[] =>
    shown.flatMap((row, index) =>
      places.slice(from(row.black), from(row.black) + row[count]).map((place) => key(place, index)),
    );
  const letters = shown.flatMap(({ guess }, row) =>
    [...guess].map((letter, place) => ({ letter, ...hole(place, row) })),
  );
  const lettered = ({ letter, x, y }: Point & { letter: string }): TemplateResult =>
    svg`<circle cx=${x} cy=${y} r="4.4" fill=${colorOf(letter).fill} /><text x=${x} y=${y} fill=${colorOf(letter).ink}>${letter}</text>`;
  return html`
    <svg viewBox="0 0 ${PITCH * pegs + KEY_PITCH * (columns + 0.6)} ${PITCH * LAST_ROWS}" aria-hidden="true">
      <path class="empty" stroke-width="3" d=${dots(Array.from({ length: LAST_ROWS }, (_, row) => places.map((place) => hole(place, row))).flat())} />
      ${showsGuesses ? letters.map(lettered) : svg`<path class="covered" stroke-width="8.4" d=${dots(letters)} />`}
      <path class="black" stroke-width="3.8" d=${dots(keys(() => 0, 'black'))} />
      <path class="white" stroke-width="3.8" d=${dots(keys((black) => black, 'white'))} />
    </svg>
  `;
}

function solitaireThumbnails(start: SolitaireSettings): (game: GameView) => TemplateResult {
  const { width, height, cells, centerOf } = geometryOf(start);
  const [holes, board] = [dots(cells.map(centerOf)), startBoard(start)];
  return (game) => html`
    <svg viewBox="0.7 0.7 ${width - 1.4} ${height - 1.4}" aria-hidden="true">
      <path class="empty" stroke-width="0.3" d=${holes} />
      <path class="marbles" stroke-width="0.84" d=${dots(marblesOf(orThrow(playJumps(board, game.kind === 'solitaire' ? game.jumps : []))).map(centerOf))} />
    </svg>
  `;
}

/** Draws small pictures of boards that share their settings. */
export function thumbnailsFor(
  settings: GameSettings,
): (game: GameView, showsGuesses: boolean) => TemplateResult | undefined {
  if (settings.kind === 'solitaire') return solitaireThumbnails(settings);
  return (game, showsGuesses) =>
    game.kind === 'mastermind' ? mastermindThumbnail(settings, game, showsGuesses) : undefined;
}
