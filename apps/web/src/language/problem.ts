/** An error for a person. It is worded when it is shown, so that it follows a change of language. */
export class Problem extends Error {
  readonly words: () => string;

  constructor(words: () => string) {
    super(words());
    this.words = words;
  }
}
