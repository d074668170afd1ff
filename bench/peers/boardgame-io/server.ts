import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type { Move } from '../../live/dialect.ts';
import { announce } from '../announce.ts';
import { playOn, startCells } from '../rules.ts';

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Server }: typeof import('boardgame.io/dist/types/packages/server.js') = require('boardgame.io/server');
const { INVALID_MOVE }: typeof import('boardgame.io/dist/types/packages/core.js') = require('boardgame.io/core');

const solitaire: Game<{ cells: number[] }> = {
  name: 's',
  setup: () => ({ cells: startCells() }),
  moves: { play: ({ G }, move: Move) => (playOn(G.cells, move) ? undefined : INVALID_MOVE) },
  // Or else it keeps a copy of every earlier state.
  disableUndo: true,
  deltaState: process.argv.includes('--deltas'),
};

// Its matches stay in memory, and need no credentials.
announce(Server({ games: [solitaire], origins: false }).app.listen(0, '127.0.0.1'));
