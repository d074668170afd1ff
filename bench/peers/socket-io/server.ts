// What Pegroom's transport costs by itself: it passes each move on to everyone in the room, unchecked.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { announce } from '../announce.ts';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

io.on('connection', (socket) => {
  socket.on('join', (room: string, ack: () => void) => {
    void socket.join(room);
    socket.on('move', (move: unknown) => io.to(room).emit('move', move));
    ack();
  });
});
announce(http.listen(0, '127.0.0.1'));
