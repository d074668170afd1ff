import { BurstyRateLimiter, RateLimiterMemory } from 'rate-limiter-flexible';

const PER_SECOND = 20;
const BURST = 60;
const BURST_RENEWS_AFTER_SECONDS = 60;

/** Counts one message from a socket, and tells whether it is within the limit. */
export type Admit = (socketId: string) => Promise<boolean>;

export const admitAll: Admit = async () => true;

/** Per socket and not per address, because a whole school shares one address. */
export function limitPerSocket(): Admit {
  const limiter = new BurstyRateLimiter(
    new RateLimiterMemory({ points: PER_SECOND, duration: 1 }),
    new RateLimiterMemory({ points: BURST - PER_SECOND, duration: BURST_RENEWS_AFTER_SECONDS }),
  );
  return (socketId) =>
    limiter.consume(socketId).then(
      () => true,
      () => false,
    );
}
