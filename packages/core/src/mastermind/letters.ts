import { normalize } from '../normalize.ts';

/** The capitals in text as people type it: any letter case, full-width too, with spaces or commas between. */
export function readLetters(text: string): string[] {
  const bare = normalize(text).replace(/[\s,;]/g, '');
  // Only a to z: "ß".toUpperCase() would turn one wrong letter into two right ones.
  return [...bare.replace(/[a-z]/g, (letter) => letter.toUpperCase())];
}

export function firstRepeat(letters: readonly string[]): string | undefined {
  return letters.find((letter, index) => letters.indexOf(letter) < index);
}
