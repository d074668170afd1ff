import { viewSchema } from '@pegroom/protocol';
import { expect, test } from 'vitest';
import { answer, goTo, guess, lesson, refused, resign, shortSolution } from '../../testing/fixtures.ts';
import { BEN, CY, DI, HOST, LocalRoom } from '../../testing/local-room.ts';

const DAY = 86_400;
const homework = (settings = {}) => new LocalRoom({ mode: 'class', lesson, homework: settings }, 3);

test('each student goes at their own pace, and finds a step as they left it', () => {
  const room = homework();
  room.play(BEN, guess('RRRR'), goTo(3), shortSolution[0]);
  expect(viewSchema.parse(room.view(BEN))).toMatchObject({
    step: { index: 3, title: 'Marbles' },
    settings: { game: { kind: 'solitaire' }, homework: {} },
    game: { score: 2 },
    you: { marks: ['open', 'unseen', 'unseen', 'open', 'unseen'] },
  });
  expect(room.view(CY)).toMatchObject({ step: { index: 0 }, game: { rows: [] } });
  room.pass(2 * DAY);
  room.play(BEN, shortSolution[1], goTo(0));
  expect(room.view(BEN).game.rows).toEqual([{ guess: 'RRRR', black: 1, white: 0 }]);
  expect(room.view(HOST).progress.p1).toEqual(['open', 'unseen', 'unseen', 'solved', 'unseen']);
  expect(room.report.students[0].lines[3]).toMatchObject({ part: 'own board', marbles: 1, seconds: 300, at: room.now });
  expect(room.send(HOST, goTo(1))).toEqual(refused('not_allowed', 'not_in_homework'));
});

test("the computer gives each student their own code, which they see at the end, unlike the teacher's", () => {
  const room = homework();
  const secrets = [BEN, CY, DI].map((place) => {
    room.play(place, resign);
    expect(JSON.stringify(room.view(place))).not.toMatch(/RYOB|private|Marbles/);
    room.play(place, goTo(1));
    expect(room.view(place).game.secret).toBeUndefined();
    room.play(place, resign, goTo(0), goTo(1));
    return room.view(place).game.secret;
  });
  expect(new Set(secrets).size).toBe(3);
  expect(room.report.students.map(({ lines }) => lines[1].game.secret)).toEqual(secrets);
  for (const who of ['spectator', 'projector']) expect(JSON.stringify(room.view(who))).not.toMatch(/secret|private/);
});

test('a question has one try, and is marked at once', () => {
  const room = homework();
  for (const place of [BEN, CY]) room.play(place, goTo(2));
  room.play(BEN, answer(0));
  expect(room.view(BEN)).toMatchObject({ question: { open: false, answer: 1 }, you: { answer: 0 } });
  expect(room.view(CY).question.answer).toBeUndefined();
  expect(room.send(BEN, answer(1))).toEqual(refused('illegal_move', 'answered_already'));
  expect(room.report.students.map(({ lines }) => [lines[2].part, lines[2].result])).toEqual([
    ['voted', 'lost'],
    ['watched', 'unfinished'],
    ['absent', undefined],
  ]);
});

test('after its date it can be read and not played, until the teacher moves the date', () => {
  const room = homework({ until: new Date(1_000_000 + 1000 * DAY).toISOString() });
  expect(room.view(BEN).deadline).toBeUndefined();
  room.pass(DAY);
  expect(room.send(BEN, guess('RRRR'))).toEqual(refused('not_allowed', 'homework_closed'));
  room.play(BEN, goTo(1));
  room.play(HOST, { type: 'setDeadline', until: room.now + 1 });
  room.play(BEN, guess('RRRR'));
  expect(room.view(BEN).settings.homework).toEqual({ until: room.now + 1 });
});

test('a restored seat keeps its own work, and gains the steps done from the later one', () => {
  const room = homework();
  room.play(BEN, guess('RYOB'));
  room.seat('guest 1');
  room.play(4, guess('RRRR'), goTo(3), ...shortSolution);
  room.play(HOST, { type: 'restoreSeat', id: 'p4', seat: 'p1' });
  expect(room.view(BEN).you.marks).toEqual(['solved', 'unseen', 'unseen', 'solved', 'unseen']);
});

test('a restored seat keeps a step that it gave up before any guess', () => {
  const room = homework();
  room.play(BEN, resign);
  room.seat('guest 1');
  room.play(HOST, { type: 'restoreSeat', id: 'p4', seat: 'p1' });
  expect(room.view(BEN).you.marks[0]).toBe('missed');
});

test('a restored seat stays on its step if the later one never left the first', () => {
  const room = homework();
  room.play(BEN, goTo(3));
  room.seat('guest 1');
  room.play(HOST, { type: 'restoreSeat', id: 'p4', seat: 'p1' });
  expect(room.view(BEN).step.index).toBe(3);
});

test('a restored seat goes on at the step that the later one had reached', () => {
  const room = homework();
  room.seat('guest 1');
  room.play(4, goTo(1), guess('RRRR'));
  const { step, game } = room.view(4);
  room.play(HOST, { type: 'restoreSeat', id: 'p4', seat: 'p1' });
  expect(room.view(BEN)).toMatchObject({ step, game });
});
