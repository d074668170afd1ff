import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from './support/checkout.ts';
import { expect, gameOf } from './support/fixtures.ts';
import { Person } from './support/person.ts';
import { portOf, SCHOOL_HOST } from './support/server.ts';

test('in a fresh clone, `npm start` alone serves a game', async ({ page, checkout }) => {
  const args = ['start', '--', '--host', '127.0.0.1', '--port', '0', '--data', 'games'];
  // A group of its own, because npm does not pass a signal on to the server.
  const npm = spawn('npm', args, {
    cwd: checkout.folder,
    env: checkout.env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const ada = new Person(page, `http://${SCHOOL_HOST}:${await portOf(npm)}`);
    const [first] = gameOf({ shape: 'english' });
    await ada.page.goto(ada.homeUrl);
    await ada.button('Play now: Start a solitaire run').click();
    await ada.jump(first);
    await ada.sees('31 marbles left');
    expect(await ada.marbles()).toEqual(first.marbles);
  } finally {
    process.kill(-npm.pid, 'SIGKILL');
    await once(npm, 'close');
  }
});
