import { expect, test } from 'vitest';
import { cannot } from './start-error.ts';

test.each(['the user is disabled', 'the user is disabled.'])('a cause ends in one full stop: %s', (reason) => {
  expect(cannot('reach Redis', new Error(reason), 'Check --redis.').message).toBe(
    'Cannot reach Redis: the user is disabled. Check --redis.',
  );
});
