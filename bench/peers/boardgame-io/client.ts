// It sends what boardgame.io's own client sends, but keeps no Redux store for each of a thousand spectators.
import { randomBytes } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { countBytes, type Dialect, SOCKET_OPTIONS } from '../../live/dialect.ts';

const PLAYER = '0';

async function connect(url: string, match: string, player: string | null): Promise<Socket> {
  const socket = io(`${url}/s`, SOCKET_OPTIONS).emit('sync', match, player, undefined, 1);
  await new Promise((resolve) => socket.once('sync', resolve));
  return socket;
}

export const dialect: Dialect = {
  async open(url) {
    // As long as the ids that its lobby makes.
    const room = randomBytes(8).toString('base64url');
    const socket = await connect(url, room, PLAYER);
    return {
      room,
      play(move, played) {
        const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID: PLAYER } };
        socket.emit('update', action, played, room, PLAYER);
      },
    };
  },

  async watch(url, room, { onMoves, onBytes }) {
    const socket = await connect(url, room, null);
    socket.on('update', (_match: string, state: { _stateID: number }) => onMoves(state._stateID));
    socket.on('patch', (_match: string, _before: number, after: number) => onMoves(after));
    countBytes(socket, onBytes);
  },
};
