import { RoomClient } from '@pegroom/client';
import { expect, onTestFinished, test } from 'vitest';
import { hasTerminal, inTerminal, oneLine, pegroom, piped, startedServer } from '../testing/command.ts';

const linkOf = async (program, kind) => (await program.prints(new RegExp(`${kind} link: (\\S+)\\s`)))[1];

test('two piped terminals play a whole match while a third watches', async () => {
  const { url } = await startedServer();
  const ada = pegroom(['create', url, 'friend', '--name', 'Ada', '--guesses', '2']);
  const watcher = pegroom(['watch', await linkOf(ada, 'Watch')]);
  await watcher.prints(/Ada is setting a code/);
  ada.child.stdin.end('brgr\r\ny\r\n\r\nBBBB\r\nGGGG\r\n');
  const ben = await piped(['join', await linkOf(ada, 'Invite'), '--name', 'Ben'], 'BRG\nPBRP\nb r g r\nY\nYYOO\n');

  expect(ben).toMatchObject({ code: 0, stderr: '' });
  expect(ben.stdout).toMatch(/4 pegs, not 3[\s\S]*PBRP {2}Result: WW[\s\S]*You win the match, 3–2/);
  for (const { code, stdout } of [await ada.ended, await watcher.ended]) {
    expect([code, stdout]).toEqual([0, expect.stringContaining('The code was YYOO.\nBen wins the match, 3–2.')]);
  }
});

test('a run is played, left, and taken up again by its token', async () => {
  const { url } = await startedServer();
  const first = await piped(
    ['create', url, 'run', '--board', 'triangular', '-size', '3'],
    '3 1 1 1\n1 1 1 1\n3 3\n3 1 undo\nq\n',
  );
  expect(first.stdout.match(/Score: \d|Invalid move/g)).toEqual([
    'Score: 5',
    'Score: 4',
    'Invalid move',
    'Score: 3',
    'Score: 4',
  ]);

  const comeBack = /pegroom (join .*)/.exec(first.stdout)[1].split(' ');
  expect(await piped(comeBack.slice(0, 2))).toEqual(oneLine('A run has one player'));
  const second = await piped(comeBack, '3 3 3 1, 1 1 3 3\ny\n');
  expect(second.stdout).toMatch(/Game over!\n {2}_\n _ _\nO _ O\nScore: 2\nPlay again[\s\S]*Score: 5/);
});

test('a student follows the teacher through a restart, and no name can command the terminal', async () => {
  const server = await startedServer();
  const teacher = pegroom(['create', server.url, 'class', '--board', 'english']);
  const student = pegroom(['join', await linkOf(teacher, 'Invite'), '--name', '\u001b[2J\u009bSam\u202e']);
  student.child.stdin.end();
  await teacher.prints(/\n\[2JSam joined\./);
  await student.prints(/Score: 32/);

  server.child.kill('SIGKILL');
  await student.prints(/Reconnecting/);
  teacher.type('2 4 4 4\n');
  await startedServer(['--port', server.port, '--data', server.data]);
  await student.prints(/Connected again[\s\S]*Score: 31/);
});

test('the computer breaks a piped code', async () => {
  const { url } = await startedServer();
  const { code, stdout } = await piped(['create', url, 'computer', '--rounds', '1'], 'YOPY');
  expect([code, stdout]).toEqual([0, expect.stringContaining('YOPY  Result: KKKK')]);
});

test('a wrong link, room, server or flag is one line', async () => {
  const server = await startedServer();
  expect(await piped(['watch', server.url])).toEqual(oneLine('ends in /r/'));
  expect(await piped(['join', `${server.url}/r/AAAAAA`])).toEqual(oneLine('no room with that code'));
  expect(await piped(['create', server.url, 'friend', '--board', 'english'])).toEqual(oneLine('no --board'));
  expect(await piped(['create', server.url, 'friend', '--rounds', '3'])).toEqual(oneLine('even number of rounds'));
  server.child.kill('SIGKILL');
  await server.ended;
  expect(await piped(['watch', `${server.url}/r/AAAAAA`])).toEqual(oneLine('No Pegroom server answers'));
});

test.runIf(hasTerminal)(
  'a person is asked their name, told when it is not their turn, and can leave at any time',
  async () => {
    const { url } = await startedServer();
    const ada = inTerminal(['create', url, 'friend', '--start', 'breaker'], { NO_COLOR: '1' });
    await ada.prints(/Your name:/);
    ada.type('Ada\r');
    await ada.prints(/Ada 0[\s\S]*Waiting for an opponent/);
    ada.type('BBBB\r');
    await ada.prints(/not your turn/);
    ada.type('q\r');
    expect((await ada.ended).code).toBe(0);
  },
);

test('a student at a terminal votes, and then plays a board of their own', async () => {
  const { url } = await startedServer();
  const teacher = new RoomClient(url, {
    name: 'Teacher',
    settings: { mode: 'class', game: { kind: 'mastermind' }, maker: 'host' },
  });
  onTestFinished(() => teacher.close());
  const student = pegroom(['join', `${url}/r/${(await teacher.until()).code}`]);
  await teacher.send({ type: 'setCode', code: 'RYOB' });
  await teacher.send({ type: 'openVote' });
  student.type('bbgg\n');
  await student.prints(/Your vote is in/);
  await teacher.send({ type: 'closeVote' });
  await teacher.send({ type: 'startBoards' });
  student.type('ryob\n');
  await student.prints(/BBGG {2}Result: W\nRYOB {2}Result: KKKK\nYou broke the code in 2 guesses/);
  expect(teacher.state.room.view.game.rows).toHaveLength(1);
});

test.each([
  [{ kind: 'mastermind', pegs: 10 }, 'BBBBBBBBBB\nGGGGGGGGGG\n'],
  [{ kind: 'solitaire', shape: 'english' }, '2 4 4 4 3 2 3 4\n'],
])('a piped student has one move for each vote in %j', async (game, moves) => {
  const { url } = await startedServer();
  const teacher = new RoomClient(url, { name: 'Teacher', settings: { mode: 'class', game } });
  onTestFinished(() => teacher.close());
  pegroom(['join', `${url}/r/${(await teacher.until()).code}`]).child.stdin.end(moves);
  for (let vote = 0; vote < 2; vote++) {
    await teacher.send({ type: 'openVote' });
    await teacher.until(({ view }) => view.vote.count === 1);
    await teacher.send({ type: 'closeVote' });
  }
  const { rows, jumps } = teacher.state.room.view.game;
  expect(new Set((rows ?? jumps).map((move) => JSON.stringify(move))).size).toBe(2);
});
