import type { Result } from '@pegroom/core';
import type { ErrorCode } from '@pegroom/protocol';
import { type BreakerServices, ComputerBreaker } from '../bots/breaker.ts';
import type { LoadedRoom } from '../rooms/lobby.ts';
import type { Runner } from '../rooms/runner.ts';
import type { Seat } from '../rooms/seats.ts';
import { type ClockServices, Timekeeper } from '../rooms/timekeeper.ts';
import { Broadcast } from './broadcast.ts';
import { Attendance } from './presence.ts';
import type { RoomServer } from './types.ts';

export interface LiveRoom extends LoadedRoom {
  readonly broadcast: Broadcast;
  readonly attendance: Attendance;
  /** To be called once a second. */
  tick(): Promise<void>;
}

/** A socket's room and seat, or why it has none. */
export type Seated = Result<{ room: LiveRoom; seat: Seat }, ErrorCode>;

/** Gives a loaded room its listeners: sockets, the computer and the clock. */
export function goLive(runner: Runner, io: RoomServer, services: ClockServices & BreakerServices): LiveRoom {
  const attendance = new Attendance(services.now);
  const broadcast = new Broadcast(io, runner, attendance);
  const computer = new ComputerBreaker(runner, services);
  const timekeeper = new Timekeeper(runner, services);
  return {
    runner,
    broadcast,
    attendance,
    async tick() {
      broadcast.tick();
      await Promise.all([runner.settleDoubt(), timekeeper.tick()]);
    },
    isBusy: () => runner.isBusy || computer.isPlaying || timekeeper.isRunning || !broadcast.isEmpty,
    async close() {
      computer.stop();
      await timekeeper.settled();
      await runner.settled();
    },
  };
}
