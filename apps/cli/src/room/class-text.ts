import { isHomework, roundHasEnded, studentTask, type View } from '@pegroom/client';
import { gameOf } from '@pegroom/core';
import type { Pointer, Tally } from '@pegroom/protocol';
import { explainHint } from '@pegroom/solver';
import { counted } from '@pegroom/words';
import { nameIn, printable, textGameOf } from './view-text.ts';

function tallyLines(view: View, { moves, total, fitting }: Tally): string[] {
  const [first, second] = moves;
  if (!first) return [];
  const { describeMove } = textGameOf(view);
  const others = moves.reduce((rest, { votes }) => rest - votes, total);
  const isTie = !view.lesson?.voting && first.votes === second?.votes;
  return [
    ...moves.map(({ move, votes }) => `${counted(votes, 'vote')}: ${describeMove(move)}`),
    ...(others > 0 ? [`${counted(others, 'vote')}: other moves`] : []),
    ...(isTie ? [`A tie: ${describeMove(first.move)} was voted for first, so it was played.`] : []),
    ...(fitting === undefined ? [] : [`Votes that fitted every clue: ${fitting} of ${total}.`]),
  ];
}

function pointerLines(view: View, { step, marks, hint }: Pointer): string[] {
  const game = textGameOf(view);
  const when = step === 0 ? 'before the first move' : `after move ${step}`;
  return [
    ...(step === undefined ? [] : [`Looking back: ${when}.`]),
    ...marks.map((mark) => `The teacher points at ${game.describeMark(mark)}.`),
    ...(hint ? [`The computer's move: ${game.describeHint(hint)}. ${explainHint(hint)}`] : []),
  ];
}

/** A page shows these by which board it draws, and whether that takes a tap. */
function taskLines(view: View): string[] {
  const task = studentTask(view);
  if (view.you.role === 'student' && view.lesson?.boards?.status === 'paused')
    return ['Look up: the teacher has something to say.'];
  if (isHomework(view))
    return view.game.status === 'lost' && !view.game.secret ? ['Ask your teacher for the code.'] : [];
  if (task === 'vote' && view.you.teamVote)
    return view.you.vote ? [] : ['Type the move that you would choose. It is played once most of your team want it.'];
  if (task === 'vote' && !view.you.vote) return ['Type the move that you would choose. The class does not see it yet.'];
  if (task !== 'own board' || !gameOf(view.game).secret || !roundHasEnded(view)) return [];
  return view.game.status === 'won'
    ? ['Keep it to yourself: others are still thinking.']
    : ['The code shows when the teacher ends the game.'];
}

/** What a class's page shows under the headline, or draws on the board. */
export function classLines(view: View): string[] {
  const { lesson, you, vote } = view;
  if (!lesson || view.progress) return [];
  const [game, result] = [textGameOf(view), lesson.boardsResult];
  return [
    ...taskLines(view),
    ...(you.vote ? [`You chose ${game.describeMove(you.vote)}. You can still change it.`] : []),
    ...(vote ? [`Votes so far: ${vote.count} of ${lesson.size}.`] : []),
    ...(lesson.tally ? tallyLines(view, lesson.tally) : []),
    ...(lesson.noMove ? ['No move was played.'] : []),
    ...(lesson.pointer ? pointerLines(view, lesson.pointer) : []),
    ...(result ? [`Solved on their own board: ${result.solved} of ${result.played}.`] : []),
    ...(result?.best === undefined ? [] : [`The best in the class: ${game.describeScore(result.best)}.`]),
    ...(you.bestGame ? [`Your own board: ${game.describeProgress(you.bestGame)}.`] : []),
  ].map(printable);
}

/** What has happened in a class that the board does not show. */
export function classNews(before: View, after: View): string[] {
  const [known, was, now] = [before.students ?? {}, before.lesson, after.lesson];
  const joined = Object.entries(after.students ?? {}).flatMap(([id, student]) => (id in known ? [] : [student]));
  const isStudent = after.you.role === 'student';
  return [
    ...joined.map((student) => `${nameIn(student)} joined.`),
    isStudent && after.you.name !== before.you.name && `Your name here is ${printable(after.you.name ?? '')}.`,
    after.you.team !== before.you.team &&
      (after.you.team ? `You are in team ${after.you.team}.` : 'The teams have ended.'),
    isStudent &&
      now?.boards &&
      !was?.boards &&
      (after.you.team ? 'Your team has a board now.' : 'You have a board of your own now.'),
    was?.boards?.status === 'paused' && now?.boards?.status === 'playing' && 'The pause is over.',
    was?.boards && now && !now.boards && before.step?.index === after.step?.index && "Back to the class's board.",
    before.you.hasBoard && !after.you.hasBoard && 'The teacher has taken the board back.',
  ].filter((line) => typeof line === 'string');
}
