import { msg, str } from '@lit/localize';
import { marblesLeft, roundHasEnded } from '@pegroom/client';
import type { Lesson, OwnBoardsView, View } from '@pegroom/protocol';
import { explainHint } from '@pegroom/solver';
import { describeMove } from './words.ts';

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

/** For those who look on, so it says nothing of how to play or who does. */
function handedOverDetail({ game, settings }: View): string | undefined {
  if (game.kind === 'solitaire') return marblesLeft(game.score);
  const rules = settings.game;
  return rules.kind === 'mastermind' ? msg(str`Guess ${game.rows.length + 1} of ${rules.guesses}.`) : undefined;
}

/** The line under the headline, where the lesson has more to say than the game. */
export function lessonDetail(view: View): string | undefined {
  const { lesson } = view;
  if (!lesson) return undefined;
  const { boards, voting, holder, pointer, tally } = lesson;
  if (boards) return boardsDetail(view, boards, lesson.size);
  if (voting) return voteDetail(view, lesson);
  if (holder && !pointer && !view.you.hasBoard && view.game.status === 'playing') return handedOverDetail(view);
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
