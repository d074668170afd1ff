import { median, round } from '../measure.ts';
import type { Comparison } from './comparison.ts';
import { PEGROOM } from './contenders.ts';

const PANEL = { width: 440, height: 190 };
const BAR = { left: 140, width: 230, pitch: 22, height: 15 };
/** A bar this many times the middle one is cut short, so that the others can still be told apart. */
const CUT_AT = 5;

function drawPanel({ title, better, figures }: Comparison): string[] {
  const medians = Array.from(figures.values(), median);
  const longest = Math.min(Math.max(...[...figures.values()].flat()), CUT_AT * median(medians));
  const x = (value: number): number => Math.round(BAR.left + BAR.width * Math.min(1, value / longest));
  const bars = Array.from(figures, ([name, values], row) => {
    const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
    const y = 56 + row * BAR.pitch;
    const color = name === PEGROOM ? '#b4432a' : '#a9b1bb';
    return [
      `<text x="${BAR.left - 8}" y="${y + 4}" text-anchor="end">${name}</text>`,
      `<path d="M${BAR.left} ${y}H${x(middle)}" stroke="${color}" stroke-width="${BAR.height}"/>`,
      `<path d="M${x(least)} ${y}H${x(most)}" stroke="#222"/>`,
      `<text x="${x(most) + 6}" y="${y + 4}">${middle > longest ? '→ ' : ''}${round(middle)}</text>`,
    ].join('');
  });
  return [
    `<text x="12" y="20" font-weight="bold">${title}</text>`,
    `<text x="12" y="37" fill="#59636e">${better === 'less' ? 'Less' : 'More'} is better</text>`,
    ...bars,
  ];
}

/** A panel of bars for each comparison. A bar is the median, and its line runs from the least to the most. */
export function drawChart(comparisons: readonly Comparison[]): string {
  const [width, height] = [2 * PANEL.width, Math.ceil(comparisons.length / 2) * PANEL.height];
  const panels = comparisons.flatMap((comparison, index) => [
    `<g transform="translate(${(index % 2) * PANEL.width} ${Math.floor(index / 2) * PANEL.height})">`,
    ...drawPanel(comparison),
    '</g>',
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    '<title>Pegroom beside its peers</title>',
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...panels,
    '</svg>\n',
  ].join('\n');
}
