/** Reading the clock costs as much as dozens of steps, so it is read once in this many. About a millisecond's worth. */
const STEPS_PER_READING = 200_000;

/** A time limit for a search that counts its own steps. A search shorter than one reading always finishes. */
export class Deadline {
  hasPassed = false;
  readonly time: number;
  private stepsToReading = STEPS_PER_READING;

  constructor(budgetMs: number) {
    this.time = performance.now() + budgetMs;
  }

  get remainingMs(): number {
    return this.time - performance.now();
  }

  /** Counts some steps, and tells whether to stop. */
  spend(steps: number): boolean {
    this.stepsToReading -= steps;
    if (this.stepsToReading < 0) {
      this.stepsToReading = STEPS_PER_READING;
      this.hasPassed = performance.now() > this.time;
    }
    return this.hasPassed;
  }

  /** A deadline for one stage, after `budgetMs` at most. */
  within(budgetMs: number): Deadline {
    return new Deadline(Math.min(budgetMs, this.remainingMs));
  }

  /** A deadline for one stage, after `share` of the time that is left. */
  after(share: number): Deadline {
    return new Deadline(this.remainingMs * share);
  }
}
