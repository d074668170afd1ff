import { msg } from '@lit/localize';

export interface Color {
  /** In English it begins with the letter. In other languages it may not. */
  readonly name: string;
  readonly fill: string;
  /** For the letter on the peg: whichever of dark and white reads better on the fill. */
  readonly ink: string;
}

const DARK = '#17120d';
const WHITE = '#ffffff';

const COLORS: Readonly<Record<string, Omit<Color, 'name'> & { name(): string }>> = {
  A: { name: () => msg('Aqua'), fill: '#4fdbe0', ink: DARK },
  B: { name: () => msg('Blue'), fill: '#2563d9', ink: WHITE },
  C: { name: () => msg('Coral'), fill: '#ff8672', ink: DARK },
  D: { name: () => msg('Denim'), fill: '#47698f', ink: WHITE },
  E: { name: () => msg('Ebony'), fill: '#26242b', ink: WHITE },
  F: { name: () => msg('Fuchsia'), fill: '#cc1a9b', ink: WHITE },
  G: { name: () => msg('Green'), fill: '#14843f', ink: WHITE },
  H: { name: () => msg('Hazel'), fill: '#856527', ink: WHITE },
  I: { name: () => msg('Indigo'), fill: '#43309e', ink: WHITE },
  J: { name: () => msg('Jade'), fill: '#4fcf9b', ink: DARK },
  K: { name: () => msg('Khaki'), fill: '#c2b878', ink: DARK },
  L: { name: () => msg('Lime'), fill: '#a9e034', ink: DARK },
  M: { name: () => msg('Maroon'), fill: '#801c35', ink: WHITE },
  N: { name: () => msg('Navy'), fill: '#172f6b', ink: WHITE },
  O: { name: () => msg('Orange'), fill: '#f78a1e', ink: DARK },
  P: { name: () => msg('Purple'), fill: '#8a3fd1', ink: WHITE },
  Q: { name: () => msg('Quartz'), fill: '#f7c3d6', ink: DARK },
  R: { name: () => msg('Red'), fill: '#d62b2b', ink: WHITE },
  S: { name: () => msg('Silver'), fill: '#b4bcc6', ink: DARK },
  T: { name: () => msg('Teal'), fill: '#0b7680', ink: WHITE },
  U: { name: () => msg('Umber'), fill: '#63391c', ink: WHITE },
  V: { name: () => msg('Violet'), fill: '#bd9bfa', ink: DARK },
  W: { name: () => msg('White'), fill: '#f8f6f0', ink: DARK },
  X: { name: () => msg('Xanadu'), fill: '#5d7162', ink: WHITE },
  Y: { name: () => msg('Yellow'), fill: '#fad534', ink: DARK },
  Z: { name: () => msg('Zinc'), fill: '#5a5d66', ink: WHITE },
};

export const ALL_COLORS: string = Object.keys(COLORS).join('');

export function colorOf(letter: string): Color {
  const color = letter.length === 1 ? COLORS[letter] : undefined;
  if (!color) throw new RangeError(`A colour is a capital letter from A to Z, not "${letter}".`);
  return { ...color, name: color.name() };
}
