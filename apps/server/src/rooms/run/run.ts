import { refuse } from '@pegroom/core';
import type { RunSettings } from '@pegroom/protocol';
import { applyAtTable, computerCode, decideAtTable, newTable, type Table, viewTable } from '../games/table.ts';
import { bindMode, type Mode, type Play } from '../mode.ts';

const run: Mode<Table> = {
  open: computerCode,

  vacancy: () => refuse('seat_taken', 'A run has one player. You can watch it as a spectator.'),

  decide(table, _actor, command, random) {
    if (command.type === 'setCode' && table.game.kind === 'mastermind') {
      return refuse('not_allowed', 'In a run, the computer sets the code.');
    }
    return decideAtTable(table, command, () => computerCode(table, random));
  },

  apply: applyAtTable,

  roleOf: () => 'player',

  view: (table) => viewTable(table, false),
};

export function startRun(settings: RunSettings): Play {
  return bindMode(run, newTable(settings.game));
}
