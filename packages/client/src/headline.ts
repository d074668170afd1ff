import { msg, str } from '@lit/localize';
import { type Question, type View, winnerOf } from '@pegroom/protocol';
import { headlinesFor } from './games/index.ts';
import { departureOf, nameOf } from './players.ts';
import { isHomework, roundHasEnded, studentTask } from './turn.ts';

/** With one round only the maker can score, so the points name no fair winner. */
export function hasFinalScore({ match, forfeit }: View): boolean {
  return match?.over === true && (match.round > 1 || forfeit !== undefined);
}

function matchResult({ players, you, round, forfeit }: View, scores: readonly [number, number]): string {
  const score = `${Math.max(...scores)}–${Math.min(...scores)}`;
  const side = winnerOf(round, scores, forfeit);
  if (side === undefined) return msg(str`A draw, ${score}`);
  const winner = players[side];
  if (winner?.id === you.id) return forfeit ? msg('You win the match') : msg(str`You win the match, ${score}`);
  return forfeit ? msg(str`${nameOf(winner)} wins the match`) : msg(str`${nameOf(winner)} wins the match, ${score}`);
}

export function questionText({ type }: Pick<Question, 'type'>): string {
  const texts = {
    codesLeft: msg('How many codes still fit?'),
    winnable: msg('Can this board still be won?'),
    bestGuess: msg('Which of these guesses tells us most?'),
  };
  return texts[type];
}

/** Nothing where the game itself is the news. */
function lessonHeadline(view: View): string | undefined {
  const { lesson, you, game, students } = view;
  if (view.question) return questionText(view.question);
  if (you.role === 'host' && view.progress) return msg('Homework');
  if (lesson?.showsMistake) return msg('What went wrong here?');
  if (you.role === 'spectator' && isHomework(view)) return msg('Homework');
  const status = lesson?.boards?.status;
  if (status === 'paused') return msg('Everyone is paused');
  if (status === 'ended' && (you.role !== 'student' || game.status !== 'won')) return msg('The game has ended');
  if (status && you.role !== 'student')
    return view.teams ? msg('Each team plays its own board') : msg('Everyone plays their own board');
  const headlines = headlinesFor(game);
  const result = lesson?.boardsResult && !status && headlines.afterOwnBoards?.(view, game, lesson.boardsResult.solved);
  if (result) return result;
  const step = lesson?.pointer?.step;
  if (step !== undefined && headlines.earlier) return headlines.earlier(game, step);
  if (lesson?.noMove) return lesson.noMove === 'cancelled' ? msg('The vote was cancelled') : msg('Nobody voted');
  if (studentTask(view) === 'vote') return you.vote ? msg('Your vote is in') : msg('Vote for the next move');
  if (lesson?.voting) return msg('The class is voting');

  if (lesson?.holder && game.status === 'playing') {
    const holder = students?.[lesson.holder.id ?? ''];
    if (you.hasBoard) return msg('The board is yours');
    return holder ? msg(str`${nameOf(holder)} has the board`) : msg('A student has the board');
  }
  return lesson?.tally && game.status === 'playing' ? msg('The class has voted') : undefined;
}

/** Nothing while the viewer's own game is the news. */
function raceHeadline({ race, you, game, deadline }: View): string | undefined {
  if (!race) return undefined;
  const { status, over, standings, winner } = race;
  if (status === 'waiting') return deadline ? msg('Get ready') : msg('Waiting for the start');
  if (status === 'playing') {
    if (!you.standing) return msg('The race is on');
    if (!you.standing.game) return msg('You play from the next round');
    return you.standing.done && ['playing', 'lost'].includes(game.status)
      ? msg('You are out of this round')
      : undefined;
  }
  const first = over ? standings.find(({ place }) => place === 1) : winner;
  if (!first) return over ? msg('Nobody scored in this race') : msg('Nobody scored in this round');
  if (first.id === you.id) return over ? msg('You win the race!') : msg('You win the round');
  return over ? msg(str`${nameOf(first)} wins the race`) : msg(str`${nameOf(first)} wins the round`);
}

/** Where the round on the board stands, whatever else goes on in the room. */
export function roundHeadline(view: View): string {
  return headlinesFor(view.game).current(view, view.game);
}

/** Where things stand, in a few words for this viewer. */
export function headlineOf(view: View): string {
  const ofMode = lessonHeadline(view) ?? raceHeadline(view);
  if (ofMode) return ofMode;
  if (departureOf(view) && !roundHasEnded(view)) return msg('The game has ended');
  return view.match && hasFinalScore(view) ? matchResult(view, view.match.scores) : roundHeadline(view);
}
