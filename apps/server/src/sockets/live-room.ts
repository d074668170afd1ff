import { type BreakerServices, ComputerBreaker } from '../bots/breaker.ts';
import type { LoadedRoom } from '../rooms/lobby.ts';
import type { Runner } from '../rooms/runner.ts';
import { Broadcast } from './broadcast.ts';
import type { RoomServer } from './types.ts';

export interface LiveRoom extends LoadedRoom {
  readonly runner: Runner;
  readonly broadcast: Broadcast;
}

/** Gives a loaded room its two kinds of listener: sockets, and the computer. */
export function goLive(runner: Runner, io: RoomServer, services: BreakerServices): LiveRoom {
  const broadcast = new Broadcast(io, runner);
  const computer = new ComputerBreaker(runner, services);
  return {
    runner,
    broadcast,
    isBusy: () => runner.isBusy || computer.isPlaying || !broadcast.isEmpty,
    close() {
      computer.stop();
      return runner.settled();
    },
  };
}
