import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type { Move } from '../../live/dialect.ts';
import { announce } from '../announce.ts';
import { playOn, startCells } from '../rules.ts';

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Server }: typeof import('boardgame.io/dist/types/packages/server.js') = require('boardgame.io/server');
const { INVALID_MOVE }: typeof import('boardgame.io/dist/types/packages/core.js') = require('boardgame.io/core');

const deltaState = process.argv.includes('--deltas');

const solitaire: Game<{ cells: Record<number, number> }> = {
  name: 's',
  // An array is shorter to send whole, and an object far quicker to compare.
  setup: () => ({ cells: deltaState ? { ...startCells() } : startCells() }),
  moves: { play: ({ G }, move: Move) => (playOn(G.cells, move) ? undefined : INVALID_MOVE) },
  // Or else it keeps a copy of every earlier state.
  disableUndo: true,
  deltaState,
};

// Its matches stay in memory, and need no credentials.
announce(Server({ games: [solitaire], origins: false }).app.listen(0, '127.0.0.1'));
