import {
  countFitting,
  dailyPuzzle,
  hintGuess,
  hintJump,
  judgeJumps,
  reviewRound,
  reviewRun,
  solveBoard,
  standInCode,
} from '@pegroom/solver';
import { expose } from 'comlink';

const jobs = {
  countFitting,
  dailyPuzzle,
  hintGuess,
  hintJump,
  judgeJumps,
  reviewRound,
  reviewRun,
  solveBoard,
  standInCode,
};

export type Jobs = typeof jobs;

expose(jobs);
