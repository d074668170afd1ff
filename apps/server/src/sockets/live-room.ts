import { type BreakerServices, ComputerBreaker } from '../bots/breaker.ts';
import type { LoadedRoom } from '../rooms/lobby.ts';
import type { Runner, Services } from '../rooms/runner.ts';
import { Timekeeper } from '../rooms/timekeeper.ts';
import { Broadcast } from './broadcast.ts';
import type { RoomServer } from './types.ts';

export interface LiveRoom extends LoadedRoom {
  readonly broadcast: Broadcast;
  /** To be called once a second. */
  tick(): Promise<void>;
}

/** Gives a loaded room its listeners: sockets, the computer and the clock. */
export function goLive(runner: Runner, io: RoomServer, services: Services & BreakerServices): LiveRoom {
  const broadcast = new Broadcast(io, runner, services.now);
  const computer = new ComputerBreaker(runner, services);
  const timekeeper = new Timekeeper(runner, services);
  return {
    runner,
    broadcast,
    tick() {
      broadcast.tick();
      return timekeeper.tick();
    },
    isBusy: () => runner.isBusy || computer.isPlaying || timekeeper.isRunning || !broadcast.isEmpty,
    async close() {
      computer.stop();
      await timekeeper.settled();
      await runner.settled();
    },
  };
}
