import { countCodes, feedback } from '@pegroom/core';
import fc from 'fast-check';

export const classic = { pegs: 4, colors: 'BGOPRY', repeats: true };

export function allCodes({ pegs, colors, repeats }) {
  if (pegs === 0) return [''];
  return allCodes({ pegs: pegs - 1, colors, repeats }).flatMap((code) =>
    [...colors].filter((color) => repeats || !code.includes(color)).map((color) => code + color),
  );
}

export const rowsAgainst = (secret, guesses) => guesses.map((guess) => ({ guess, ...feedback(secret, guess) }));

export const fits = (code, rows) =>
  rows.every(
    ({ guess, ...earned }) => String(Object.values(feedback(code, guess))) === String([earned.black, earned.white]),
  );

export function splitBy(guess, codes) {
  const parts = new Map();
  for (const code of codes) {
    const key = String(Object.values(feedback(code, guess)));
    if (!parts.get(key)?.push(code)) parts.set(key, [code]);
  }
  return [...parts.values()];
}

/** Positions early in a game, under any rules with at most `mostCodes` codes. The colours are not in alphabetical order. */
export function positions(mostCodes) {
  const rules = fc
    .record({
      pegs: fc.integer({ min: 2, max: 7 }),
      colors: fc.integer({ min: 2, max: 8 }).map((count) => 'YRBGAZOM'.slice(0, count)),
      repeats: fc.boolean(),
    })
    .filter((each) => countCodes(each) > 0 && countCodes(each) <= mostCodes);
  return fc.tuple(rules, fc.array(fc.nat(), { minLength: 1, maxLength: 3 })).map(([rules, picks]) => {
    const codes = allCodes(rules);
    const [secret, ...guesses] = picks.map((pick) => codes[pick % codes.length]);
    const rows = rowsAgainst(secret, guesses);
    return { rules, rows, candidates: codes.filter((code) => fits(code, rows)) };
  });
}
