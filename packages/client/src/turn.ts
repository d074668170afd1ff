import { gameOf, isMove } from '@pegroom/core';
import { type Command, type Player, roundHasEnded, type View } from '@pegroom/protocol';
import type { Snapshot } from './room-state.ts';

export { roundHasEnded };

export function hasFreeSeat({ settings, players, lesson }: View): boolean {
  if (settings.mode === 'class') return !lesson?.locked;
  return settings.mode === 'race' || (settings.mode === 'match' && players.length < 2 && !players[0]?.left);
}

/** Whether the room's board is this viewer's to run. It is never a student's, even one who has been handed it. */
export function isPlayerOrHost({ you }: View): boolean {
  return ['maker', 'breaker', 'player', 'host'].includes(you.role);
}

/** What the teacher has given this student to do now, if anything. */
export function studentTask({ you, lesson, question, game }: View): 'vote' | 'own board' | 'shared board' | undefined {
  if (you.role !== 'student' || !lesson || question) return undefined;
  if (you.teamVote && game.status === 'playing') return 'vote';
  if (lesson.boards) return lesson.boards.status === 'playing' ? 'own board' : undefined;
  if (lesson.voting) return 'vote';
  return you.hasBoard ? 'shared board' : undefined;
}

export function isHomework({ settings }: View): boolean {
  return settings.mode === 'class' && settings.homework !== undefined;
}

/** Whether the board takes this viewer's input, turns aside. */
export function hasControls(view: View): boolean {
  const { lesson, race, you, game } = view;
  // Someone who is stuck may still take a move back, but not someone who has solved the board or given up.
  if (race)
    return race.status === 'playing' && !!you.standing?.game && (!you.standing.done || !!gameOf(game).isStuck?.(game));
  return isPlayerOrHost(view)
    ? !lesson?.voting && !lesson?.boards && !view.question?.open
    : studentTask(view) !== undefined;
}

/** Whether the round waits for this viewer, to set its secret or to move. */
export function isOnTurn(view: View): boolean {
  const { you, game } = view;
  if (!hasControls(view)) return false;
  if (game.status === 'setting') return you.role === 'maker' || you.role === 'host';
  return game.status === 'playing' && you.role !== 'maker';
}

/** Whether two views show one board, so that the later has the earlier's moves or has taken some back. */
export function isSameBoard(before: View, after: View): boolean {
  return (
    after.round === before.round &&
    after.game.kind === before.game.kind &&
    !after.lesson?.boards === !before.lesson?.boards &&
    !after.you.standing?.game === !before.you.standing?.game &&
    (!!after.you.standing?.game || after.race?.status === before.race?.status)
  );
}

/** While a vote is open, and in a team, a student's move is a vote for it. */
export function commandFor(view: View, command: Command): Command {
  return isMove(command) && studentTask(view) === 'vote' ? { type: 'vote', move: command } : command;
}

export function rematchOfferer({ rematchOffer, players }: View): Player | undefined {
  return rematchOffer === undefined ? undefined : players[rematchOffer];
}

/** Whether the opponent in a slow match has had the move for so long that this player can claim the win. */
export function isOverdue({ view: { claim, players, you }, serverAheadMs }: Snapshot): boolean {
  return claim !== undefined && players[claim.by]?.id === you.id && Date.now() + serverAheadMs >= claim.from;
}

/** What a teacher's Next does. It first ends what the class is doing, so that everyone sees how that came out. */
export function nextInLesson({ step, question, lesson, vote }: View): Command | undefined {
  if (question?.open || (lesson?.voting && vote?.count)) return { type: 'closeVote' };
  if (lesson?.boards && lesson.boards.status !== 'ended') return { type: 'endBoards' };
  return step && step.index + 1 < step.count ? { type: 'goToStep', step: step.index + 1 } : undefined;
}
