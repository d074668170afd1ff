import { expect, test } from 'vitest';
import {
  english,
  firstJump,
  guess,
  mastermind,
  nextRound,
  refusal,
  setCode,
  testServer,
} from '../../testing/test-server.ts';
import { startClass } from './class.ts';

test('students see each move of the host, and nothing of one another', async () => {
  const server = await testServer();
  const host = await server.creator({ mode: 'class', game: english });
  const names = Array.from({ length: 30 }, (_, index) => `Student ${index}`);
  const students = await Promise.all(names.map((name) => server.player(host.code, name)));
  await host.play(firstJump);

  expect(host.view.students).toEqual(
    Object.fromEntries(students.map(({ view: { you } }) => [you.id, { name: you.name }])),
  );
  expect(Object.keys(host.view.students)).toHaveLength(30);
  for (const student of students) {
    expect(await student.caughtUp()).toMatchObject({ you: { role: 'student' }, game: { score: 31 } });
    expect(student.updates).toHaveLength(1);
    expect(JSON.stringify(student.heard).match(/Student \d+/g)).toEqual([student.view.you.name]);
  }
  expect((await server.spectator(host.code)).view.students).toBeUndefined();
  expect(await students[0].send({ type: 'undo' })).toEqual(refusal('not_allowed', 'teacher'));
});

test("the computer's code is hidden from the host too", async () => {
  const host = await (await testServer()).creator({ mode: 'class', game: mastermind });
  expect(host.view.game).toEqual({ kind: 'mastermind', status: 'playing', rows: [] });
  expect(await host.send(setCode('BRGR'))).toEqual(refusal('not_allowed'));
});

test('a host who makes the code sets one each round, and alone can see it', async () => {
  const server = await testServer();
  const host = await server.creator({ mode: 'class', game: mastermind, maker: 'host' });
  const student = await server.player(host.code);
  await host.play(setCode('BRGR'), guess('RBGP'));
  expect(host.view.game.secret).toBe('BRGR');
  expect((await student.caughtUp()).game).toEqual({
    kind: 'mastermind',
    status: 'playing',
    rows: [{ guess: 'RBGP', black: 1, white: 2 }],
  });
  await host.play(guess('BRGR'), nextRound);
  expect(host.view.game).toEqual({ kind: 'mastermind', status: 'setting', rows: [] });
});

test('a class takes 1,000 students and no more', () => {
  const play = startClass({ mode: 'class', game: { ...english, size: 3, hole: [3, 3] }, maker: 'computer' });
  const seats = (students) => [{ kind: 'creator' }, ...Array(students).fill({ kind: 'student' })];
  expect(play.vacancy(seats(999)).ok).toBe(true);
  expect(play.vacancy(seats(1000))).toEqual(refusal('seat_taken', 'full'));
});
