import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { countBytes, type Dialect, SOCKET_OPTIONS } from '../../live/dialect.ts';

async function connect(url: string, room: string): Promise<Socket> {
  const socket = io(url, SOCKET_OPTIONS);
  await socket.emitWithAck('join', room);
  return socket;
}

export const dialect: Dialect = {
  async open(url) {
    const room = randomUUID();
    const socket = await connect(url, room);
    return { room, play: (move, played) => socket.emit('move', { seq: played + 1, ...move }) };
  },

  async watch(url, room, { onMoves, onBytes }) {
    const socket = await connect(url, room);
    socket.on('move', ({ seq }: { seq: number }) => onMoves(seq));
    countBytes(socket, onBytes);
  },
};
