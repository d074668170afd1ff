import { viewSchema } from '@pegroom/protocol';
import { expect, test } from 'vitest';
import { answer, english, firstJump, goTo, guess, lesson, mastermind, refused, vote } from '../../testing/fixtures.ts';
import { BEN, CY, DI, HOST, LocalRoom } from '../../testing/local-room.ts';

const live = (steps = lesson.steps) => new LocalRoom({ mode: 'class', lesson: { ...lesson, steps } }, 3, () => 0);

test('a class opens on the first step, and only the host is told its note, its secret or what is to come', () => {
  const room = live();
  const host = viewSchema.parse(room.view(HOST));
  expect(host.step).toEqual({ index: 0, count: 5, lesson: 'Clues', title: 'Together', note: 'A private word' });
  expect([host.game.secret, host.plan.steps.length]).toEqual(['RYOB', 5]);
  for (const who of [BEN, 'spectator', 'projector']) {
    expect(room.view(who).step).toEqual({ index: 0, count: 5, lesson: 'Clues', title: 'Together' });
    expect(JSON.stringify(room.view(who))).not.toMatch(/private|RYOB|Alone|triangular/);
  }
  expect(room.send(BEN, goTo(1)).error.code).toBe('not_allowed');
  for (const step of [-1, 5]) expect(room.send(HOST, goTo(step))).toEqual(refused('illegal_move', 'no_such_step'));
});

test('a step starts its way of playing and its time limit, which a pause stops', () => {
  const room = live();
  room.play(HOST, goTo(1));
  room.play(BEN, guess('GGGG'));
  room.pass(50);
  room.play(HOST, { type: 'pauseBoards', paused: true });
  expect(room.view(BEN).deadline).toBeUndefined();
  room.pass(500);
  room.play(HOST, { type: 'pauseBoards', paused: false });
  expect(room.view(BEN).deadline).toBe(room.now + 10_000);
  room.pass(11);
  expect(room.view(BEN)).toMatchObject({ lesson: { boards: { status: 'ended' } }, game: { secret: 'BBBB' } });

  room.play(HOST, goTo(4));
  room.play(CY, vote(firstJump));
  room.pass(11);
  expect(room.view(DI).game.jumps).toHaveLength(1);
});

test('the first step has no time limit while the class is still joining', () => {
  const room = live(lesson.steps.slice(1));
  expect(room.view(BEN).deadline).toBeUndefined();
  room.play(HOST, goTo(0));
  expect(room.view(BEN).deadline).toBe(room.now + 60_000);
});

test('a question keeps its answer and its spread until it closes, and the last choice counts', () => {
  const room = live();
  room.play(HOST, goTo(2));
  room.play(BEN, answer(0), answer(1));
  room.play(CY, answer(2));
  expect(room.send(DI, answer(3))).toEqual(refused('illegal_move', 'no_such_option'));
  expect(room.send(HOST, guess('BBBG'))).toEqual(refused('illegal_move', 'question_open'));
  const open = { type: 'codesLeft', options: ['4', '20', '24'], open: true };
  expect([room.view(BEN).question, room.view('projector').question]).toEqual([open, { ...open, count: 2 }]);
  expect(room.view(HOST).question).toMatchObject({ answer: 1, spread: [0, 1, 1] });

  room.pass(31);
  expect(room.view(CY)).toMatchObject({ question: { open: false, answer: 1, spread: [0, 1, 1] }, you: { answer: 2 } });
  expect(room.send(DI, answer(1))).toEqual(refused('illegal_move', 'no_question'));
  room.play(HOST, guess('BBBG'));
  expect(room.view(CY).question).toBeUndefined();
  expect(room.report.students.map(({ lines }) => lines[0].result)).toEqual(['won', 'lost', 'unfinished']);
});

test.each([
  ['own board', { type: 'startBoards' }, guess('BBGB'), { type: 'endBoards' }],
  ['voted', { type: 'openVote' }, vote(guess('BBGB')), { type: 'closeVote' }],
  ['shared board', { type: 'handOver', id: 'p1' }, guess('BBGB'), { type: 'handOver' }],
])('the report keeps both the answers to a question and what is played after it (%s)', (part, begin, move, end) => {
  const room = live();
  room.play(HOST, goTo(2));
  room.play(BEN, answer(1));
  room.play(HOST, { type: 'closeVote' }, begin);
  room.play(BEN, move);
  room.play(HOST, end);
  const { games, students } = room.report;
  expect(games.map(({ step, question }) => [step, question?.type])).toEqual([
    [2, 'codesLeft'],
    [2, undefined],
  ]);
  expect(students[0].lines).toMatchObject([{ answer: 1, result: 'won' }, { part }]);
});

test('the teacher may skip, improvise and go back, and the report says which step each game was', () => {
  const room = live();
  room.play(HOST, guess('BBGG'), goTo(1));
  room.play(BEN, guess('GGGG'), guess('BBBB'));
  expect(room.report.students[0].lines[1].game).toBeUndefined();
  room.play(HOST, { type: 'newGame', game: english }, firstJump);
  expect(room.view(HOST).step).toEqual({ index: 1, count: 5, lesson: 'Clues' });
  room.play(HOST, goTo(0), guess('RYOB'));

  const { title, games, students } = room.report;
  expect([title, ...games.map(({ step }) => step)]).toEqual(['Clues', 0, 1, undefined, 0]);
  expect(students[0].lines[1].game).toMatchObject({ rows: [{ guess: 'GGGG' }, { guess: 'BBBB' }], secret: 'BBBB' });
});

test('a lesson with a step that cannot be played is refused, by that step', () => {
  const game = { ...mastermind, clues: ['BBBB', 'GGGG'].map((code) => ({ guess: code, black: 3, white: 0 })) };
  const { error } = LocalRoom.checkSettings({
    mode: 'class',
    lesson: { ...lesson, steps: [lesson.steps[0], { game, way: 'play' }] },
  });
  expect(error).toMatchObject({ code: 'bad_request', params: { step: 2, cause: { reason: 'no_code_fits' } } });
  expect(LocalRoom.checkSettings({ mode: 'class' }).error.params.field).toBe('game');
  expect(LocalRoom.checkSettings({ mode: 'class', game: english, homework: {} }).error.reason).toBe(
    'homework_needs_lesson',
  );
});

test('a student who lost their seat gets it back, with what they did from both', () => {
  const room = live();
  room.play(HOST, goTo(1));
  room.play(BEN, guess('BBBB'));
  room.play(HOST, goTo(2));
  room.seat('guest 1');
  room.play(4, answer(1));
  room.play(HOST, goTo(1));
  room.play(4, guess('GGGG'));
  room.play(HOST, { type: 'restoreSeat', id: 'p4', seat: 'p1' });

  expect(room.room.seats[BEN].tokenHash).toBe('guest 4');
  expect(room.join('guest 1')).toEqual(refused('not_allowed', 'seat_moved'));
  expect(room.view(BEN).game.rows).toHaveLength(1);
  expect(room.report.students.map(({ name }) => name)).toEqual(['guest 1', 'guest 2', 'guest 3']);
  expect(room.report.students[0].lines.map(({ result }) => result)).toEqual(['won', 'won', 'unfinished']);
});
