import { CLOCK_SECONDS, commandSchema, MAX_MARKS, MAX_ROUNDS, settingsRequestSchema } from '@pegroom/protocol';
import { expect, test } from 'vitest';
import { entrySchema } from './events.ts';

const canBeRead = (event) => entrySchema.safeParse({ seq: 1, time: 0, events: [event] }).success;

test('what was stored under higher limits can be read, though it cannot be asked for', () => {
  const match = settingsRequestSchema.parse({ mode: 'match', game: { kind: 'mastermind' } });
  for (const more of [{ rounds: MAX_ROUNDS + 2 }, { clock: CLOCK_SECONDS.max + 1 }]) {
    const settings = { ...match, ...more };
    expect(settingsRequestSchema.safeParse(settings).success).toBe(false);
    expect(canBeRead({ type: 'opened', settings, watchCode: 'WATCH3' })).toBe(true);
  }
  const marks = Array(MAX_MARKS + 1).fill({ kind: 'row', row: 0 });
  expect(commandSchema.safeParse({ type: 'point', marks }).success).toBe(false);
  expect(canBeRead({ type: 'pointed', pointer: { marks } })).toBe(true);
});
