import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Client } from './client.ts';
import { commandFor, ROOMS } from './habits.ts';

const LOOKS = 20;

/** Each name has a stream of its own, so that no client's choices depend on when another made its own. */
export function randomFor(name) {
  let draws = 0;
  return (bound) => createHash('md5').update(`${name} ${draws++}`).digest().readUInt32LE() % bound;
}

/** The client only waits, so its updates have to come unasked. */
async function compareWithFreshJoin(client, world) {
  for (let look = 1; look <= LOOKS; look++) {
    const fresh = new Client(world, client.random, client.entrance);
    await client.enter();
    await fresh.enter();
    fresh.leave();
    if (isDeepStrictEqual(client.view, fresh.view)) return world.history.count('comparedWithFreshJoin');
    await pause(100 * look);
  }
  world.history.problems.push(`In ${client.testimony.room}, a patched view never came to equal a fresh join.`);
}

async function playRoom(name, { settings, guests, commands }, world, signal) {
  const client = (who, entrance) =>
    new Client(world, randomFor(`${name} ${who}`), {
      token: `token ${name} ${who}`.padEnd(22, '.'),
      name: who,
      ...entrance,
    });
  const creator = client('Ada', { settings });
  await creator.enter();
  const code = creator.testimony.room;
  const players = Array.from({ length: guests }, (_, n) => client(`Guest ${n}`, { code, as: 'player' }));
  const everyone = [creator, ...players, client('Eve', { code: creator.view.watchCode, as: 'spectator' })];

  let left = commands;
  function end() {
    left = 0;
    for (const each of everyone) each.wake();
  }
  async function play(each) {
    for (await each.enter(); left > 0 && !signal.aborted; await each.enter()) {
      const command = commandFor(each.view, each.random);
      if (!command) await each.changed();
      else if ((await each.send(command)) && --left === 0) end();
    }
  }
  signal.addEventListener('abort', end);
  try {
    await Promise.all(everyone.map(play));
    await Promise.all(everyone.map((each) => compareWithFreshJoin(each, world)));
  } finally {
    signal.removeEventListener('abort', end);
    end();
    for (const each of everyone) each.leave();
  }
}

/** Keeps two rooms of each kind in play, opening another as each ends, until `signal` says to stop. */
export function playRooms(seed, world, signal) {
  return Promise.all(
    [...ROOMS, ...ROOMS].map(async (kind, place) => {
      for (let turn = 0; !signal.aborted; turn++)
        await playRoom(`${seed}-${place}-${turn}`, kind, world, signal).catch(({ message }) =>
          world.history.problems.push(message),
        );
    }),
  );
}
