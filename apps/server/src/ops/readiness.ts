import type { Services } from '../rooms/runner.ts';

/** Anyone may ask, and each probe is a disk sync. */
const FRESH_MS = 1000;

/** Returns a function that tells whether the store takes writes. Each change is logged once. */
export function watchStore({ store, now, logger }: Omit<Services, 'random'>): () => Promise<boolean> {
  let answer = Promise.resolve(true);
  let freshUntil = Number.NEGATIVE_INFINITY;

  async function probe(before: Promise<boolean>): Promise<boolean> {
    const wasUp = await before;
    try {
      await store.probe();
      if (!wasUp) logger.info('The store takes writes again');
      return true;
    } catch (error) {
      if (wasUp) logger.error({ err: error }, 'The store takes no writes');
      return false;
    } finally {
      freshUntil = now() + FRESH_MS;
    }
  }

  return () => {
    if (now() >= freshUntil) {
      freshUntil = Number.POSITIVE_INFINITY;
      answer = probe(answer);
    }
    return answer;
  };
}
