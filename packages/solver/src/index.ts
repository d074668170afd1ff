export { type GuessOptions, type NextGuess, nextGuess } from './mastermind/next-guess.ts';
