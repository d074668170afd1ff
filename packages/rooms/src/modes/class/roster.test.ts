import { expect, test } from 'vitest';
import { english, firstJump, refusal, vote } from '../../testing/fixtures.ts';
import { BEN, classOf, DI, HOST } from '../../testing/local-room.ts';

const namesIn = ({ students }) => Object.values(students).map(({ name }) => name);

test('students with one name are told apart, from each other and from the teacher', () => {
  const long = 'n'.repeat(40);
  const room = classOf(['Sam', ' sam', 'S\u200bam', 'Ada', long, long], english);
  expect(namesIn(room.view(HOST))).toEqual([
    'Sam',
    'sam (2)',
    'S\u200bam (3)',
    'Ada (2)',
    long,
    `${'n'.repeat(36)} (2)`,
  ]);
});

test('with generated names, none is needed, and one that is typed is never stored', () => {
  const room = classOf([], english);
  room.play(HOST, { type: 'setOptions', generatedNames: true });
  room.seat('Something rude');
  room.seat(undefined);
  expect(namesIn(room.view(HOST))).toEqual(Array(2).fill(expect.stringMatching(/^\w+ \d\d/)));
  expect(room.log.join()).not.toContain('rude');
});

test.each(['', '   ', '\u200b'])('a student renamed to %j keeps their name', (name) => {
  const room = classOf(['Ben'], english);
  expect(room.send(HOST, { type: 'rename', id: 'p1', name })).toEqual(refusal('bad_request', 'blank'));
  expect(namesIn(room.view(HOST))).toEqual(['Ben']);
});

test('a locked class takes back its students, and nobody new', () => {
  const room = classOf(['Ben'], english);
  room.play(HOST, { type: 'setOptions', locked: true });
  expect(room.join('Cy')).toEqual(refusal('not_allowed', 'locked'));
  expect(room.join('guest 1')).toMatchObject({ ok: true });
  expect(room.view(BEN).you.name).toBe('Ben');
  room.play(HOST, { type: 'setOptions', locked: false });
  room.seat('Cy');
});

/** Ben has lost his seat, and has joined again as the third student. */
const classWithBenTwice = () => classOf(['Ben', 'Cy', 'Ben'], english);
const restoreBen = { type: 'restoreSeat', id: 'p3', seat: 'p1' };

test('a restored seat keeps the vote that was cast from the later one', () => {
  const room = classWithBenTwice();
  room.play(HOST, { type: 'openVote' });
  room.play(BEN, vote({ type: 'jump', from: [5, 3], to: [3, 3] }));
  room.play(DI, vote(firstJump));
  room.play(HOST, restoreBen);
  expect(room.view(BEN).you.vote).toEqual(firstJump);
  expect(room.view(HOST).lesson.tally).toEqual({ total: 1, moves: [{ move: firstJump, votes: 1 }] });
});

test.each([
  [1, firstJump],
  [2, undefined],
])('a vote that was cast in team %i moves only to a restored seat of the same team', (team, kept) => {
  const room = classWithBenTwice();
  room.seat('Eve');
  room.play(HOST, { type: 'setTeams', count: 2 });
  for (const [id, to] of Object.entries({ p1: 1, p2: team, p3: team, p4: team }))
    room.play(HOST, { type: 'moveToTeam', id, team: to });
  room.play(HOST, { type: 'startBoards' });
  room.play(DI, vote(firstJump));
  room.play(HOST, restoreBen);
  expect([room.view(BEN).you.team, room.view(BEN).you.vote]).toEqual([1, kept]);
});

test('a restored seat keeps the shared board that the later one was handed', () => {
  const room = classWithBenTwice();
  room.play(HOST, { type: 'handOver', id: 'p3' }, restoreBen);
  expect(room.view(BEN).you.hasBoard).toBe(true);
});

test('a restored seat keeps its place on the projector', () => {
  const room = classWithBenTwice();
  room.play(HOST, { type: 'startBoards' });
  room.play(DI, firstJump);
  room.play(HOST, { type: 'spotlight', id: 'p3' }, restoreBen);
  expect(room.view('projector').lesson.boards.spotlight).toMatchObject({ id: 'p1', game: { score: 31 } });
});
