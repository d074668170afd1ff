import { msg, str } from '@lit/localize';
import { marblesLeft, roundHasEnded } from '@pegroom/client';
import { describeJump, figure } from '@pegroom/core';
import type { Lesson, Move, OwnBoardsView, View } from '@pegroom/protocol';
import { explainHint } from '@pegroom/solver';
import { describeCode } from '../../boards/mastermind/peg.ts';

export function describeMove(move: Move): string {
  return move.type === 'guess' ? describeCode(move.code) : describeJump(move);
}

export function describeClassSize(count: number): string {
  if (count === 0) return msg('No students yet');
  return count === 1 ? msg('1 student') : msg(str`${figure(count)} students`);
}

function voteDetail({ you, vote }: View, { size = 0 }: Lesson): string {
  if (you.vote) return msg(str`You chose ${describeMove(you.vote)}. You can still change it.`);
  if (you.role === 'student') return msg('Play the move that you would choose. The class does not see it yet.');
  return vote ? msg(str`Votes so far: ${vote.count} of ${size}.`) : msg('The tally shows when the vote closes.');
}

function boardsDetail(view: View, { status, finished }: OwnBoardsView, size = 0): string | undefined {
  if (finished !== undefined) return msg(str`Finished: ${finished} of ${size}.`);
  if (status === 'paused') return msg('Look up: the teacher has something to say.');
  if (view.you.role !== 'student') return msg('The teacher can show one of the games here.');
  if (status === 'ended') return view.game.kind === 'solitaire' ? marblesLeft(view.game.score) : undefined;
  if (view.game.kind !== 'mastermind' || !roundHasEnded(view)) return undefined;
  return view.game.status === 'won'
    ? msg('Keep it to yourself: others are still thinking.')
    : msg('The code shows when the teacher ends the game.');
}

/** The line under the headline, where the lesson has more to say than the game. */
export function lessonDetail(view: View): string | undefined {
  const { lesson } = view;
  if (!lesson) return undefined;
  const { boards, voting, pointer, tally } = lesson;
  if (boards) return boardsDetail(view, boards, lesson.size);
  if (voting) return voteDetail(view, lesson);
  if (tally && !roundHasEnded(view))
    return tally.moves[0]?.votes === tally.moves[1]?.votes
      ? msg('A tie: the move that was voted for first was played.')
      : msg('The leading move was played.');
  if (pointer?.hint) return explainHint(pointer.hint);
  if (pointer?.step === undefined) return undefined;
  return pointer.step === 0
    ? msg('Looking back: before the first move.')
    : msg(str`Looking back: after move ${pointer.step}.`);
}
