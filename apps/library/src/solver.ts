export type { CodeRules, Row } from '@pegroom/core';
export { type GuessOptions, type NextGuess, nextGuess } from '@pegroom/solver';
