import { Client, type Room } from '@colyseus/sdk';
import type { Dialect } from '../../live/dialect.ts';
import { Board } from './state.ts';

function forOneConnection<Joined extends Room>(room: Joined): Joined {
  room.reconnection.enabled = false;
  room.onLeave(() => {});
  return room;
}

export const dialect: Dialect = {
  async open(url) {
    const room = forOneConnection(await new Client(url).create('solitaire', {}, Board));
    return { room: room.roomId, play: (move) => room.send(0, move) };
  },

  async watch(url, id, { onMoves, onBytes }) {
    const room = forOneConnection(await new Client(url).joinById(id, {}, Board));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    room.onStateChange(({ moves }) => onMoves(moves ?? 0));
    const { events } = room.connection;
    const receive = events.onmessage;
    // The SDK has no event for a raw message.
    if (onBytes)
      events.onmessage = (message: { data: ArrayBuffer }) => {
        onBytes(message.data.byteLength);
        receive?.(message);
      };
  },
};
