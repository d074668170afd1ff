import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Move } from '../../live/dialect.ts';
import { announce } from '../announce.ts';
import { playOn, startCells } from '../rules.ts';
import { Board } from './state.ts';

class Solitaire extends Room<{ state: Board }> {
  override onCreate(): void {
    this.state = new Board({ cells: startCells(), moves: 0 });
    // A patch goes out with each move instead. Turning the timer off would start a faster one for the room's clock.
    this.patchRate = 60_000;
    this.onMessage(0, (client, move: Move) => {
      if (client !== this.clients[0] || !playOn(this.state.cells, move)) return;
      this.state.moves++;
      this.broadcastPatch();
    });
  }
}

const http = createServer();
// It pings as seldom as socket.io does, and not every three seconds.
const transport = new WebSocketTransport({ server: http, pingInterval: 25_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('solitaire', Solitaire);
announce(http);
await server.listen(0, '127.0.0.1');
