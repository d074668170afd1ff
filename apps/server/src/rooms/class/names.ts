import type { Random } from '@pegroom/core';
import { MAX_NAME_LENGTH } from '@pegroom/protocol';
import type { Seat } from '../seats.ts';

/** From the night sky, because they read alike in many languages and tease nobody. */
const WORDS = `Altair Apollo Astro Atlas Aurora Cosmo Deneb Galileo Halley Io Kepler Luna Lyra
  Mira Nova Orion Polaris Rigel Sirius Stella Terra Titan Triton Vega`.split(/\s+/);

export function generateName(random: Random): string {
  return `${WORDS[random(WORDS.length)]} ${10 + random(50)}`;
}

const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();

/** A second Sam is "Sam (2)". */
export function distinctName(wanted: string, others: readonly Seat[]): string {
  const taken = new Set(others.map(({ name }) => fold(name)));
  let name = wanted;
  for (let number = 2; taken.has(fold(name)); number++) {
    const suffix = ` (${number})`;
    name = [...wanted].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
  }
  return name;
}
