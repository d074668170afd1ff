import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { english, firstJump, testServer } from '../testing/test-server.ts';
import { dropIfSlow, MAX_UNSENT_BYTES } from './slow-reader.ts';

test('a spectator who stops reading is dropped, the game goes on, and they rejoin to the right view', async () => {
  const server = await testServer();
  // A large view, so that asking for it again and again soon fills the system's buffers too.
  const marbles = Array.from({ length: 2500 }, (_, index) => [1 + (index % 2), 3]);
  const ada = await server.creator({ mode: 'run', game: { ...english, marbles } });
  const eve = await server.spectator(ada.code);
  await ada.until(({ presence }) => presence.spectators === 1);

  const { ws } = eve.socket.io.engine.transport;
  ws.pause();
  while (ada.presence.spectators === 1) {
    for (let asked = 0; asked < 20; asked++) void eve.join(ada.code, 'spectator');
    await ada.caughtUp();
  }
  await ada.play(firstJump);

  ws.resume();
  await new Promise((resolve) => eve.socket.once('disconnect', resolve));
  eve.socket.connect();
  expect((await eve.join(ada.code, 'spectator')).view.game).toEqual(ada.view.game);
});

test('neither one huge packet nor any amount that has been taken counts against a reader', () => {
  const connection = Object.assign(new EventEmitter(), { close: vi.fn() });
  const send = (bytes) => connection.emit('packetCreate', { data: 'x'.repeat(bytes) });
  dropIfSlow(connection);
  for (let round = 0; round < 3; round++) {
    connection.emit('drain');
    send(10 * MAX_UNSENT_BYTES);
    send(0.9 * MAX_UNSENT_BYTES);
  }
  expect(connection.close).not.toHaveBeenCalled();
  send(0.2 * MAX_UNSENT_BYTES);
  expect(connection.close).toHaveBeenCalled();
});
