import { makeStart, orThrow, startBoard } from '../../packages/core/src/index.ts';
import { solveBoard } from '../../packages/solver/src/index.ts';
import type { Dialect, Listener, Move, Player } from './dialect.ts';

/** The 31 jumps that win the English board, and a restart. Every room plays these over and over. */
export const GAME: readonly Move[] = [
  ...solveBoard(startBoard(orThrow(makeStart({ shape: 'english' }))), 10_000).line.map(
    ({ from, to }): Move => ({ type: 'jump', from: [...from], to: [...to] }),
  ),
  { type: 'restart' },
];

/** One player and their spectators, on any kind of server. */
export class Room {
  readonly #dialect: Dialect;
  readonly #player: Player;
  /** By move: how many spectators have yet to see it. */
  readonly #unseen = new Map<number, { left: number; resolve(time: number): void }>();
  #played = 0;
  #spectators = 0;

  constructor(dialect: Dialect, player: Player) {
    this.#dialect = dialect;
    this.#player = player;
  }

  /** Only before the first move. */
  addSpectator(url: string, onBytes?: Listener['onBytes']): Promise<void> {
    let seen = 0;
    const onMoves = (count: number): void => {
      // One update may cover several moves.
      while (seen < count) this.#see(seen++);
    };
    this.#spectators++;
    return this.#dialect.watch(url, this.#player.room, { onMoves, onBytes });
  }

  /** Plays the next move, and resolves with the time at which the last spectator saw it. */
  play(): Promise<number> {
    const index = this.#played++;
    this.#player.play(GAME[index % GAME.length]!, index);
    return new Promise((resolve) => this.#unseen.set(index, { left: this.#spectators, resolve }));
  }

  #see(index: number): void {
    const move = this.#unseen.get(index)!;
    if (--move.left > 0) return;
    this.#unseen.delete(index);
    move.resolve(performance.now());
  }
}
