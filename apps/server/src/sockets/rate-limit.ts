import { BurstyRateLimiter, RateLimiterMemory } from 'rate-limiter-flexible';

const PER_SECOND = 20;
const BURST = 60;
const BURST_RENEWS_AFTER_SECONDS = 60;

/** Counts one message from a socket, and tells whether it is within the limit. */
export type Admit = (socketId: string) => Promise<boolean>;

export type AdmitReaction = (socketId: string, roomCode: string) => Promise<boolean>;

export const admitAll = async (): Promise<boolean> => true;

function isAdmitted(consumed: Promise<unknown>): Promise<boolean> {
  return consumed.then(
    () => true,
    () => false,
  );
}

/** Per socket and not per address, because a whole school shares one address. */
export function limitPerSocket(): Admit {
  const limiter = new BurstyRateLimiter(
    new RateLimiterMemory({ points: PER_SECOND, duration: 1 }),
    new RateLimiterMemory({ points: BURST - PER_SECOND, duration: BURST_RENEWS_AFTER_SECONDS }),
  );
  return (socketId) => isAdmitted(limiter.consume(socketId));
}

/** Per room too, because each reaction goes out to everyone there. */
export function limitReactions(): AdmitReaction {
  const perSocket = new RateLimiterMemory({ points: 3, duration: 5 });
  const perRoom = new RateLimiterMemory({ points: 5, duration: 1 });
  return (socketId, roomCode) => isAdmitted(perSocket.consume(socketId).then(() => perRoom.consume(roomCode)));
}
