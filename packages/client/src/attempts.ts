/** Counts joins and breaks, so that an answer or a retry from before the latest is ignored. */
export class Attempts {
  readonly #retryMs: number;
  #count = 0;

  constructor(retryMs: number) {
    this.#retryMs = retryMs;
  }

  beginAnother(): void {
    this.#count++;
  }

  /** `handle`, for as long as this attempt is the latest. */
  whileCurrent<Values extends unknown[]>(handle: (...values: Values) => void): (...values: Values) => void {
    const attempt = this.#count;
    return (...values) => {
      if (attempt === this.#count) handle(...values);
    };
  }

  retryLater(retry: () => void): void {
    setTimeout(this.whileCurrent(retry), this.#retryMs);
  }
}
