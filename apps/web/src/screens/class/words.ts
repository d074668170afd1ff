import { msg, str } from '@lit/localize';
import { describeJump, figure } from '@pegroom/core';
import type { GameView, Move } from '@pegroom/protocol';
import { describeCode } from '../../boards/mastermind/peg.ts';

export function describeMove(move: Move): string {
  return move.type === 'guess' ? describeCode(move.code) : describeJump(move);
}

export function describeClassSize(count: number): string {
  if (count === 0) return msg('No students yet');
  return count === 1 ? msg('1 student') : msg(str`${figure(count)} students`);
}

export function endBoardsQuestion({ kind }: GameView): string {
  return kind === 'mastermind'
    ? msg('End the game for everyone, and show the code?')
    : msg('End the game for everyone?');
}
