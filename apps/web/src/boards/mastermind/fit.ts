import type { Rules } from '@pegroom/core';

export interface Fit {
  /** Rows run down one column, then down the next. */
  readonly columns: number;
  /** The height of a row, in pixels. */
  readonly unit: number;
  /** From one peg to the next along a row, in pixels. */
  readonly pitch: number;
}

/** Rather than shrink below this, the rows scroll. */
const SMALLEST_UNIT = 30;
const LONG_BOARD = 24;
const LARGEST_UNIT = 150;
/** Another column must make the pegs this much larger to be worth the break in the rows. */
const COLUMN_GAIN = 1.2;
/** In units, as the stylesheet lays them out. */
const FRAME = { width: 0.5, height: 2.05, rowExtras: 1.15, key: 0.36 };

/** The layout that shows the largest pegs in a box. */
export function fitBoard({ pegs, guesses }: Rules, width: number, height: number): Fit {
  const besidePegs = FRAME.rowExtras + FRAME.key * Math.ceil(pegs / 2);
  // A board this long scrolls on any screen, so a large screen spends its room on the pegs.
  const smallest = Math.max(SMALLEST_UNIT, guesses > LONG_BOARD ? Math.min(height / 10, width / 20) : 0);
  const fitIn = (columns: number): Fit => {
    const byWidth = width / (columns * (pegs + besidePegs) + FRAME.width);
    const byHeight = height / (Math.ceil(guesses / columns) + FRAME.height);
    const unit = Math.floor(Math.min(byWidth, Math.max(byHeight, smallest), LARGEST_UNIT));
    const spare = ((width - unit * FRAME.width) / columns - unit * besidePegs) / pegs;
    return { columns, unit, pitch: Math.floor(Math.min(spare, Math.max(unit * 1.12, Math.min(unit * 1.6, 52)))) };
  };
  return [1, 2, 3]
    .filter((columns) => columns === 1 || (guesses / columns >= 4 && guesses <= LONG_BOARD))
    .map(fitIn)
    .reduce((best, fit) => (fit.unit > best.unit * COLUMN_GAIN ? fit : best));
}
