import { expect, test } from 'vitest';
import { parseRoomUrl } from './room-url.ts';

test.each([
  ['http://192.168.1.20:3000/r/KM3T9X', 'http://192.168.1.20:3000'],
  [' localhost:3000/R/km3-t9x/ ', 'http://localhost:3000'],
  ['https://school.example/games/r/km3%20t9x?from=mail#top', 'https://school.example/games'],
])('%j is the room KM3T9X on %s', (link, serverUrl) => {
  expect(parseRoomUrl(link)).toEqual({ serverUrl, code: 'KM3T9X' });
});

test.each(['KM3T9X', 'http://localhost:3000', 'ftp://host/r/KM3T9X', 'http://a b/r/KM3T9X'])(
  '%j is refused',
  (link) => {
    expect(() => parseRoomUrl(link)).toThrow(RangeError);
  },
);
