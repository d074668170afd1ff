import type { Move } from '@pegroom/protocol';
import type { RoomEvent } from '../events.ts';
import { applyAtTable, contradictsClue, eventOf, isPlayedOut, newTable } from '../games/table.ts';
import { pausedSince } from '../mode.ts';
import { type Class, turnPage } from './lesson.ts';
import { applyOwnMove, dealBoards, type OwnBoards, pauseBoards } from './own-boards.ts';
import { credit, noteActivity, noteEnd } from './report.ts';
import { castBallot, openVote, tallyOf } from './vote.ts';

/** Whatever was pointed out or tallied was about the board as it stood. */
function applyOnSharedBoard(state: Class, event: RoomEvent, time: number): Class {
  const table = applyAtTable(state.table, event);
  const sheet = noteEnd(state.sheet, isPlayedOut(table) || event.type === 'gaveUp', time);
  return { ...state, table, sheet, pointer: undefined, tally: undefined };
}

function playMove(state: Class, move: Move, by: string | undefined, time: number): Class {
  const sheet = by ? credit(state.sheet, by, 'moves', contradictsClue(state.table, move)) : state.sheet;
  return applyOnSharedBoard({ ...state, sheet: noteActivity(sheet, time) }, eventOf(move), time);
}

function closeVote(state: Class, move: Move, time: number): Class {
  const { vote, table } = state;
  if (!vote) return state;
  const sheet = vote.ballots.reduce(
    (earlier, ballot, student) => credit(earlier, student, 'votes', contradictsClue(table, ballot)),
    state.sheet,
  );
  return { ...playMove({ ...state, sheet }, move, undefined, time), vote: undefined, tally: tallyOf(vote, table) };
}

function withoutStudent(state: Class, student: string): Class {
  const { vote, boards, holder } = state;
  const unlessThem = (id: string | undefined): string | undefined => (id === student ? undefined : id);
  return {
    ...state,
    holder: unlessThem(holder),
    vote: vote && { ...vote, ballots: vote.ballots.delete(student) },
    boards: boards && { ...boards, played: boards.played.delete(student), spotlight: unlessThem(boards.spotlight) },
  };
}

export function applyInClass(state: Class, event: RoomEvent, time: number): Class {
  const { table, vote, boards, options } = state;
  const changeBoards = (change: (boards: OwnBoards) => OwnBoards): Class => ({
    ...state,
    boards: boards && change(boards),
  });
  switch (event.type) {
    case 'guessed':
      return playMove(state, { type: 'guess', code: event.guess }, event.by, time);
    case 'jumped':
      return playMove(state, { type: 'jump', from: event.from, to: event.to }, event.by, time);
    case 'roundStarted':
      return applyOnSharedBoard(turnPage(state, time), event, time);
    case 'gameStarted':
      return {
        ...turnPage(state, time),
        settings: event.settings,
        table: newTable(event.settings.game, table.round + 1),
      };
    case 'pointed':
      return { ...state, pointer: event.pointer, tally: undefined };
    case 'handedOver':
      return { ...state, holder: event.student, pointer: undefined, tally: undefined };
    case 'voteOpened':
      return { ...state, vote: openVote(event.seconds, time), pointer: undefined, tally: undefined, holder: undefined };
    case 'voted':
      return { ...state, vote: vote && castBallot(vote, event.student, event.move) };
    case 'clockPaused':
      return { ...state, vote: vote && { ...vote, openedAt: pausedSince(vote.openedAt, event) } };
    case 'voteClosed':
      return closeVote(state, event.move, time);
    case 'voteCancelled':
      return { ...state, vote: undefined };
    case 'boardsStarted': {
      const { settings, sheet, pages } = state;
      const dealt = dealBoards(table, event.locks, time);
      return { settings, options, table, pages, boards: dealt, sheet: noteActivity(sheet, time) };
    }
    case 'playedAlone':
      return changeBoards((running) => applyOwnMove(running, event, time));
    case 'boardsPaused':
      return changeBoards((running) => pauseBoards(running, event.paused, time));
    case 'spotlit':
      return changeBoards((running) => ({ ...running, spotlight: event.student }));
    case 'boardsEnded':
      // The code comes out, so the round is over on the shared board too.
      return applyOnSharedBoard(
        changeBoards((running) => ({ ...running, status: 'ended' })),
        { type: 'gaveUp' },
        time,
      );
    case 'boardsClosed':
      return turnPage(state, time);
    case 'optionsSet': {
      const unlocked = event.options.locked === false ? changeBoards((each) => ({ ...each, locks: false })) : state;
      return { ...unlocked, options: { ...options, ...event.options } };
    }
    case 'removed':
      return withoutStudent(state, event.student);
    default:
      return applyOnSharedBoard(state, event, time);
  }
}
