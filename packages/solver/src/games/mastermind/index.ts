export { breakerGuess, standInCode } from './breaker.ts';
export { dailyCode } from './daily.ts';
export { allMarks, nextDeduction } from './deduction/deduce.ts';
export { explainDeduction } from './deduction/explain.ts';
export type { Deduction, PencilMarks } from './deduction/step.ts';
export { explainBrokenClue, explainGuess, explainMiscount, type GuessVerdict } from './explain.ts';
export { type GuessHint, hintGuess } from './hint.ts';
export {
  type CodeListing,
  findMiscounts,
  type ListOptions,
  listCodes,
  type Miscount,
  rowsFromText,
} from './list-codes.ts';
export {
  checkStrategy,
  type GuessOptions,
  type NextGuess,
  nextGuess,
  STRATEGIES,
  type Strategy,
} from './next-guess.ts';
export { type PlayOptions, playStrategy, type StrategyResult } from './play-strategy.ts';
export { countFitting, NoCodeFits, noCodeFits } from './position.ts';
export { type CluePuzzle, makeCluePuzzle } from './puzzle.ts';
export { type GuessReview, type Merit, reviewRound } from './review.ts';
export { codeStepWords } from './step-words.ts';
export { codeSteps } from './steps.ts';
