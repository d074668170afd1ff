import { expect, test } from 'vitest';
import { english, firstJump, guess, mastermind } from '../../testing/fixtures.ts';
import { lesson, shortSolution } from '../../testing/lesson.ts';
import { BEN, CY, classOf, DI, HOST, LocalRoom } from '../../testing/local-room.ts';

const show = (more) => ({ type: 'showMistake', game: 0, ...more });
const row = (place) => ({ kind: 'row', row: place });
const goTo = (step) => ({ type: 'goToStep', step });

function lessonRoom(settings) {
  const room = new LocalRoom({ mode: 'class', lesson, ...settings });
  room.seat('Ben');
  return room;
}

test('an attempt is shown with no name and no code, and enters the report only if the class plays on', () => {
  const room = classOf(['Ben'], { ...mastermind, guesses: 2 }, 'RYOB');
  room.play(HOST, { type: 'startBoards' });
  room.play(BEN, guess('GGGG'), guess('GGPP'));
  room.play(HOST, { type: 'endBoards' });
  const { report } = room;
  room.play(HOST, show({ id: 'p1', moves: 2, marks: [row(0), row(1)] }));
  const { game, lesson: shown } = room.view('projector');
  expect(game).toEqual({ kind: 'mastermind', status: 'playing', rows: report.students[0].lines[0].game.rows });
  expect(shown).toMatchObject({ showsMistake: true, pointer: { marks: [row(0), row(1)] } });
  expect(JSON.stringify(shown)).not.toContain('p1');
  room.play(HOST, show({ id: 'p1', moves: 1 }));
  expect(room.report).toEqual(report);

  room.play(HOST, { type: 'startBoards' });
  expect(room.view('projector').lesson.showsMistake).toBeUndefined();
  expect(room.report.games.map(({ given }) => given)).toEqual([undefined, 1]);
});

test('a question comes back closed, with its spread', () => {
  const room = lessonRoom();
  room.play(HOST, goTo(2));
  room.play(BEN, { type: 'answer', option: 2 });
  room.play(HOST, show());
  expect(room.view('projector').question).toMatchObject({ open: false, answer: 1, spread: [0, 0, 1] });
  room.play(HOST, { type: 'point', marks: [row(-1)] }, goTo(3));
  expect(room.report.games.map(({ step }) => step)).toEqual([2, 3]);
});

test.each([{}, { homework: {} }])('the spread counts each student once, as the report does, in %j', (settings) => {
  const room = lessonRoom(settings);
  for (const name of ['Cy', 'Ben']) room.seat(name);
  for (const place of settings.homework ? [CY, DI] : [HOST]) room.play(place, goTo(2));
  room.play(CY, { type: 'answer', option: 0 });
  room.play(DI, { type: 'answer', option: 2 });
  if (!settings.homework) room.play(HOST, goTo(3));
  room.play(HOST, { type: 'remove', id: 'p2' }, { type: 'restoreSeat', id: 'p3', seat: 'p1' });
  room.play(HOST, show({ game: settings.homework ? 2 : 0 }));
  expect(room.view('projector').question).toMatchObject({ spread: [0, 0, 1], count: 1 });
});

test('in homework only the projector shows it, and students play on', () => {
  const room = lessonRoom({ homework: {} });
  room.play(BEN, goTo(2), { type: 'answer', option: 0 }, goTo(3), shortSolution[0]);
  const seenByBen = () => ({ ...room.view(BEN), undos: undefined });
  const [before, { report, seq }] = [seenByBen(), room];
  room.play(HOST, show({ game: 2 }));
  expect([room.view('projector').question.spread, room.view(HOST).question]).toEqual([[1, 0, 0], undefined]);
  expect(seenByBen()).toEqual(before);
  room.play(HOST, show({ game: 3, id: 'p1', moves: 1, marks: [{ kind: 'hole', cell: [4, 2] }] }));
  expect(room.view('projector')).toMatchObject({ game: { score: 2 }, lesson: { showsMistake: true } });
  expect([seenByBen(), room.report]).toEqual([before, report]);
  expect(room.send(BEN, shortSolution[1], seq)).toMatchObject({ ok: true });
});

test.each([
  [BEN, { id: 'p1' }, 'boards_ended'],
  [HOST, { game: 1, id: 'p1' }, 'not_in_report'],
  [HOST, { id: 'p2' }, 'not_in_report'],
  [HOST, { id: 'p1', moves: 2 }, 'not_in_report'],
  [HOST, { id: 'p1', marks: [row(0)] }, 'not_on_board'],
])('%s cannot show %j', (who, more, reason) => {
  const room = classOf(['Ben', 'Cy'], english);
  room.play(HOST, { type: 'startBoards' });
  room.play(BEN, firstJump);
  room.play(HOST, { type: 'endBoards' });
  expect(room.send(who, show(more))).toMatchObject({ error: { reason } });
});
