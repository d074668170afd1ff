import { msg, str } from '@lit/localize';
import { isHomework, roundHasEnded, type Snapshot } from '@pegroom/client';
import { countMoves, type GameView, gameOf } from '@pegroom/core';
import {
  type BoardsResult,
  type Lesson,
  type OwnBoardsView,
  type Pointer,
  recordOf,
  type Tally,
  type View,
} from '@pegroom/protocol';
import { figure } from '@pegroom/words';
import type { GameRoom } from '../../games/game.ts';
import { type AnyGame, gameUi } from '../../games/index.ts';

export function describeClassSize(count: number): string {
  if (count === 0) return msg('No students yet');
  return count === 1 ? msg('1 student') : msg(str`${figure(count)} students`);
}

export function teamName(team: number): string {
  return msg(str`Team ${team}`);
}

export function homeworkEnd({ settings }: View): number | undefined {
  return settings.mode === 'class' ? settings.homework?.until : undefined;
}

export function isHomeworkClosed({ view, serverAheadMs }: Snapshot): boolean {
  return Date.now() + serverAheadMs >= (homeworkEnd(view) ?? Number.POSITIVE_INFINITY);
}

/** "2/5 · Counting codes". */
export function describeStep({ step, progress, lesson }: View): string | undefined {
  if (lesson?.showsMistake) return undefined;
  return step && !progress ? [`${step.index + 1}/${step.count}`, step.title].filter(Boolean).join(' · ') : undefined;
}

function questionDetail(view: View, { open, count, answer }: NonNullable<View['question']>): string {
  const { you, lesson } = view;
  if (!open && you.answer !== undefined) return you.answer === answer ? msg('You were right!') : msg('Not this time.');
  if (!open) return msg('The right answer has a tick.');
  if (count !== undefined) return msg(str`Answers so far: ${count} of ${lesson?.size}.`);
  if (you.role !== 'student') return msg('The class is answering.');
  if (isHomework(view)) return msg('You have one try.');
  return you.answer === undefined ? msg('Choose an answer.') : msg('Your answer is in. You can still change it.');
}

/** Whether the class has got further than gathering. */
export function isInUse(view: View): boolean {
  const { voting, noMove, boards, boardsResult, holder, pointer, size } = view.lesson ?? {};
  // A lesson's first step may be open before anyone has come.
  if (view.step?.index === 0 && !size) return false;
  return (
    !!view.step?.index ||
    !!view.teams ||
    !!view.question ||
    view.undos > 0 ||
    countMoves(recordOf(view)) > 0 ||
    [voting, noMove, boards, boardsResult, holder, pointer].some(Boolean)
  );
}

function roomUi(game: GameView): GameRoom<AnyGame> {
  return gameUi(game).room.loaded;
}

function isTie({ moves: [first, second] }: Tally): boolean {
  return second !== undefined && first?.votes === second.votes;
}

function voteDetail({ you, vote, game }: View, { size = 0 }: Lesson): string {
  if (you.vote) return msg(str`You chose ${roomUi(game).describeMove(you.vote)}. You can still change it.`);
  if (you.role === 'student') return msg('Play the move that you would choose. The class does not see it yet.');
  return vote ? msg(str`Votes so far: ${vote.count} of ${size}.`) : msg('The tally shows when the vote closes.');
}

/** A tie is explained even after the round's last move. Otherwise the round's result matters more by then. */
function tallyDetail(view: View, tally: Tally): string | undefined {
  const played = tally.moves[0]?.move;
  if (played && isTie(tally))
    return msg(str`A tie: ${roomUi(view.game).describeMove(played)} was voted for first, so it was played.`);
  return roundHasEnded(view) ? undefined : msg('The leading move was played.');
}

function boardsDetail(view: View, { status, finished }: OwnBoardsView, size = 0): string | undefined {
  if (finished !== undefined) return msg(str`Finished: ${finished} of ${view.teams?.length ?? size}.`);
  if (status === 'paused') return msg('Look up: the teacher has something to say.');
  if (isHomework(view))
    return view.game.status === 'lost' && !view.game.secret ? msg('Ask your teacher for the code.') : undefined;
  if (view.you.teamVote && view.game.status === 'playing')
    return msg('A move is played once most of your team want it.');
  if (view.you.role !== 'student') return msg('The teacher can show one of the games here.');
  if (!gameOf(view.game).secret || !roundHasEnded(view)) return undefined;
  return view.game.status === 'won'
    ? msg('Keep it to yourself: others are still thinking.')
    : msg('The code shows when the teacher ends the game.');
}

function resultDetail(view: View, result: BoardsResult): string {
  return result.played === 0
    ? msg('Nobody moved on their own board.')
    : roomUi(view.game).describeOwnBoards(view, result);
}

function pointerDetail({ game }: View, { step, hint }: Pointer): string | undefined {
  const advice = hint && roomUi(game).describeHint(hint).reason;
  if (step === undefined) return advice;
  const when = step === 0 ? msg('Looking back: before the first move.') : msg(str`Looking back: after move ${step}.`);
  return advice ? `${when} ${advice}` : when;
}

/** The line under the headline, where the lesson has more to say than the game. */
export function lessonDetail(view: View): string | undefined {
  const { lesson } = view;
  if (!lesson) return undefined;
  if (view.question) return questionDetail(view, view.question);
  if (view.progress) return `${describeClassSize(lesson.size ?? 0)}.`;
  if (lesson.showsMistake) return msg('This is from a game in this class. Look at what is marked.');
  if (isHomework(view) && view.you.role === 'spectator')
    return msg('Each student works alone, so there is nothing to watch.');
  const { boards, boardsResult, voting, holder, pointer, tally, noMove } = lesson;
  const withGoal = (detail?: string): string | undefined =>
    detail && [roomUi(view.game).describeGoal?.(view), detail].filter(Boolean).join(' ');
  if (boards && !boardsResult) return withGoal(boardsDetail(view, boards, lesson.size));
  if (voting) return withGoal(voteDetail(view, lesson));
  if (noMove) return msg('No move was played.');
  if (tally) return tallyDetail(view, tally);
  if (holder && !pointer && view.game.status === 'playing')
    return view.you.hasBoard ? undefined : withGoal(roomUi(view.game).describeProgress(view));
  return (pointer && pointerDetail(view, pointer)) ?? (boardsResult && resultDetail(view, boardsResult));
}

/** What a screen reader says of the lesson. The teacher's running counts are left out, since they change all the time. */
export function lessonNews(before: View, after: View): string[] {
  const { lesson, you } = after;
  if (you.role === 'host' && (lesson?.voting || lesson?.boards || after.question?.open)) return [];
  const detail = lessonDetail(after);
  if (detail) return detail === lessonDetail(before) ? [] : [detail];
  return before.lesson?.pointer?.step === undefined ? [] : [msg('Back at the current position.')];
}

/** Once own boards have given a secret away the shared board has no more to show, so a student keeps their own game. */
export function ownGameShown({ you, lesson, game }: View): GameView | undefined {
  return gameOf(game).secret && !lesson?.pointer ? you.bestGame : undefined;
}
