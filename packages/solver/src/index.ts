export { type BreakerOptions, breakerGuess, type Level } from './mastermind/breaker.ts';
export { checkStrategy, STRATEGIES, type Strategy } from './mastermind/choose.ts';
export { type GuessHint, hintGuess } from './mastermind/hint.ts';
export { type GuessOptions, type NextGuess, nextGuess } from './mastermind/next-guess.ts';
export { type PlayOptions, playStrategy, type StrategyResult } from './mastermind/play-strategy.ts';
export { type GuessReview, type Merit, reviewRound } from './mastermind/review.ts';
export { bestFinish, type Finish, type FinishOptions, solveBoard } from './solitaire/best-finish.ts';
export { hintJump, type JumpHint } from './solitaire/hint.ts';
export { type RunReview, reviewRun } from './solitaire/review.ts';
