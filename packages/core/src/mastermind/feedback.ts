import { readLetters } from './letters.ts';

export interface Feedback {
  /** Right colour, right place. */
  readonly black: number;
  /** Right colour, wrong place. */
  readonly white: number;
}

/** Every peg of the secret and of the guess counts at most once, black before white. */
export function feedback(secret: string, guess: string): Feedback {
  const [secretPegs, guessPegs] = [readLetters(secret), readLetters(guess)];
  if (secretPegs.length !== guessPegs.length) {
    throw new RangeError(`The secret has ${secretPegs.length} pegs, but the guess has ${guessPegs.length}.`);
  }
  const black = guessPegs.filter((color, place) => color === secretPegs[place]).length;
  const unmatched = [...secretPegs];
  for (const color of guessPegs) {
    if (unmatched.includes(color)) unmatched.splice(unmatched.indexOf(color), 1);
  }
  return { black, white: secretPegs.length - unmatched.length - black };
}

/** `KWW`, or `No pegs`. */
export function feedbackToText({ black, white }: Feedback): string {
  return 'K'.repeat(black) + 'W'.repeat(white) || 'No pegs';
}
