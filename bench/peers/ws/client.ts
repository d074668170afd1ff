import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Dialect } from '../../live/dialect.ts';

async function connect(url: string, room: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url}/${room}`);
  await once(socket, 'open');
  return socket;
}

export const dialect: Dialect = {
  async open(url) {
    const room = randomUUID();
    const socket = await connect(url, room);
    return { room, play: (move, played) => socket.send(JSON.stringify({ seq: played + 1, ...move })) };
  },

  async watch(url, room, { onMoves, onBytes }) {
    (await connect(url, room)).on('message', (message) => {
      const text = message.toString();
      onBytes?.(text.length);
      onMoves(JSON.parse(text).seq);
    });
  },
};
