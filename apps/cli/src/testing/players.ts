import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

const settings = { mode: 'run', game: { kind: 'solitaire', shape: 'english' } };

export function connect(url, options = {}) {
  const { origin, pathname } = new URL(url);
  const path = `${pathname.replace(/\/$/, '')}/socket.io`;
  const socket = io(origin, { path, forceNew: true, transports: ['websocket'], reconnection: false, ...options });
  onTestFinished(() => void socket.close());
  return socket;
}

/** Someone who jumps and undoes in a run of their own, and counts the acks. */
export class Player {
  acknowledged = 0;

  constructor(number = 0) {
    this.token = String(number).padStart(22, '0');
  }

  /** Resolves with the number of moves that the server holds. */
  async enter(url, options?) {
    this.socket = connect(url, options);
    const { code, view } = await this.socket.emitWithAck('room:create', { token: this.token, name: 'Ada', settings });
    this.code = code;
    return 2 * view.undos + view.game.jumps.length;
  }

  async move() {
    const command = this.acknowledged % 2 ? { type: 'undo' } : { type: 'jump', from: [1, 3], to: [3, 3] };
    const ack = await this.socket.emitWithAck('room:command', { id: String(this.acknowledged), command });
    if (ack.ok) this.acknowledged++;
    return ack;
  }
}

/** Resolves once each player has made a few moves. They go on until their server does not. */
export async function keepPlaying(url, count = 5) {
  const players = Array.from({ length: count }, (_, number) => new Player(number));
  for (const player of players) {
    await player.enter(url);
    for (let move = 0; move < 3; move++) expect(await player.move()).toMatchObject({ ok: true });
  }
  const play = async (player) => {
    while (player.socket.connected) await player.move();
  };
  return { players, stopped: Promise.allSettled(players.map(play)) };
}
