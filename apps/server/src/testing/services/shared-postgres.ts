import { afterAll, beforeAll } from 'vitest';
import { startPostgres } from './postgres.ts';

/** One PostgreSQL for the tests of a file. Call what it returns inside a test. */
export function sharedPostgres() {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.destroy());
  return () => postgres;
}
