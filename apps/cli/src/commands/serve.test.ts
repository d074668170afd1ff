import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { busyPort, dataFolder, oneLine, pegroom, piped, startedServer } from '../testing/command.ts';
import { connect } from '../testing/players.ts';

test.each(['SIGTERM', 'SIGINT'])(
  'it serves the page, prints a QR code of its address, and exits 0 on %s',
  async (signal) => {
    const server = await startedServer(['--public-url', 'https://games.example.org/']);
    await server.prints(/On other devices: +https:\/\/games\.example\.org\n[\s\S]*█/);
    expect(await (await fetch(`${server.url}/r/KM3T9X`)).text()).toContain('<pegroom-app>');
    await connect(server.url).emitWithAck('hello');
    server.child.kill(signal);
    expect(await server.ended).toMatchObject({ code: 0, stderr: '' });
  },
);

test('it goes on serving when nothing reads its log any more', async () => {
  const server = await startedServer();
  server.child.stderr.destroy();
  const socket = connect(server.url);
  const settings = { mode: 'class', game: { kind: 'mastermind' } };
  await socket.emitWithAck('room:create', { token: 't'.repeat(22), name: 'Ada', settings });
  expect(await socket.emitWithAck('room:delete', {})).toEqual({ ok: true });
  server.child.kill();
  expect((await server.ended).code).toBe(0);
});

test('a busy port is one clear line', async () => {
  const port = await busyPort();
  const second = pegroom(['serve', '--host', '127.0.0.1', '--data', await dataFolder()], { PORT: port });
  expect(await second.ended).toEqual(oneLine(`port ${port}.*address already in use`));
});

test('a data folder that cannot be written, or holds something else, is one clear line', async () => {
  const folder = await dataFolder();
  const file = join(folder, 'pegroom.db');
  await writeFile(file, 'A letter to the head teacher, saved under the wrong name.');
  const start = (data) => pegroom(['--host', '127.0.0.1', '--port', '0'], { PEGROOM_DATA: data }).ended;
  expect(await start(join(file, 'games'))).toEqual(oneLine('data folder .*not a directory'));
  expect(await start(file)).toEqual(oneLine('data folder .*it is a file'));
  expect(await start(folder)).toEqual(oneLine('data folder .*not a database'));
  expect(await readFile(file, 'utf8')).toContain('A letter');
});

test.each([
  [['--port', 'eighty'], "'eighty' is invalid"],
  [['--port', '65536'], 'from 0 to 65535'],
  [['--public-url', 'games.example.org'], 'whole address'],
  [['englsh'], "unknown command 'englsh'"],
  [['help', 'englsh'], "unknown command 'englsh'"],
  [['help', 'lesson', 'chek'], `unknown command 'chek'. "pegroom lesson --help"`],
  [['triangle', '-size', '4'], "unknown command 'triangle'"],
  [['--prot', '80'], "unknown option '--prot'"],
])('%j is named in one line', async (args, words) => {
  expect(await piped(args)).toEqual(oneLine(words));
});

test.each([
  [[], {}, true],
  [[], { PEGROOM_NO_RATE_LIMITS: 'false' }, true],
  [[], { PEGROOM_NO_RATE_LIMITS: '1' }, false],
  [['--no-rate-limits'], {}, false],
])('with %j and %j, whether a flood is limited is %s', async (args, env, isLimited) => {
  const socket = connect((await startedServer(args, env)).url);
  const acks = await Promise.all(Array.from({ length: 500 }, () => socket.emitWithAck('hello')));
  expect(acks.some(({ error }) => error.code === 'rate_limited')).toBe(isLimited);
});

test('every move that was acknowledged before a SIGKILL is there after it', async () => {
  const server = await startedServer(['--no-rate-limits']);
  const settings = { mode: 'run', game: { kind: 'solitaire', shape: 'english' } };
  const players = Array.from({ length: 10 }, (_, n) => ({ token: String(n).repeat(22), acknowledged: 0 }));
  const enter = (socket, { token }) => socket.emitWithAck('room:create', { token, name: 'Ada', settings });

  await Promise.allSettled(
    players.map(async (player) => {
      const socket = connect(server.url);
      await enter(socket, player);
      while (socket.connected) {
        const command = player.acknowledged % 2 ? { type: 'undo' } : { type: 'jump', from: [1, 3], to: [3, 3] };
        const { ok } = await socket.emitWithAck('room:command', { id: String(player.acknowledged), command });
        if (ok) player.acknowledged++;
        if (players.every(({ acknowledged }) => acknowledged >= 20)) server.child.kill('SIGKILL');
      }
    }),
  );
  await server.ended;

  const socket = connect((await startedServer(['--data', server.data])).url);
  for (const player of players) {
    const { view } = await enter(socket, player);
    // The one move under way may have been stored without its answer.
    expect(2 * view.undos + view.game.jumps.length - player.acknowledged).toBeOneOf([0, 1]);
    expect(player.acknowledged).toBeGreaterThanOrEqual(20);
  }
});

test("the installed package pins the same versions as the workspace's packages", async () => {
  const dependencies = async (folder) =>
    JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')).dependencies ?? {};
  const isBundled = (name) => name.startsWith('@pegroom/') || name === '@lit/localize';
  const root = await dependencies('.');
  const packages = (await readdir('packages')).map((name) => join('packages', name));
  for (const folder of [...packages, 'apps/server', 'apps/cli']) {
    const outside = Object.entries(await dependencies(folder)).filter(([name]) => !isBundled(name));
    expect(root, folder).toMatchObject(Object.fromEntries(outside));
  }
});
