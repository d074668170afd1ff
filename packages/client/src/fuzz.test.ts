import fc from 'fast-check';
import { expect, test } from 'vitest';
import { longRun, spoiltText } from '../../core/src/testing/spoilt-text.ts';
import { parseRoomUrl } from './room-url.ts';

test('any text is read as a web address and a code, or gets a RangeError', () => {
  fc.assert(
    fc.property(spoiltText('http://localhost:3000/r/KM3T9X', 'games.example.org/play/r/km3-t9x/#game=1'), (link) => {
      let room: ReturnType<typeof parseRoomUrl>;
      try {
        room = parseRoomUrl(link);
      } catch (error) {
        return void expect(error).toBeInstanceOf(RangeError);
      }
      expect(room.serverUrl).toMatch(/^https?:\/\/[^\s#?]+$/);
    }),
    { numRuns: 1000 },
  );
});

test('a megabyte of link is read without backtracking', () => {
  expect(parseRoomUrl(`localhost${longRun('/r/a?')}`).code).toBe('A');
});
