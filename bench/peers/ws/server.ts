// The floor: it passes each message on to everyone in the room, unread.
import { createServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { announce } from '../announce.ts';

const http = createServer();
const rooms = new Map<string | undefined, Set<WebSocket>>();

new WebSocketServer({ server: http, clientTracking: false }).on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on('close', () => room.delete(socket));
  socket.on('message', (message) => {
    for (const member of room) member.send(message, { binary: false });
  });
});
announce(http.listen(0, '127.0.0.1'));
