import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boardToText,
  CLASSIC_RULES,
  looksLikeBoard,
  makeRules,
  parseBoard,
  parseCode,
  parseRecord,
  parseRows,
  recordToText,
} from './index.ts';
import { longRun, MARKS, spoiltText } from './testing/spoilt-text.ts';

const TRIANGLE = '  _\n O O\nO O O';
const CROSS = '    O O O\n    O O O\nO O O O O O O\nO O O _ O O O\nO O O O O O O\n    O O O\n    O O O';

/** How to read, how to write what was read, and some good input. */
const PARSERS = {
  code: [(text) => parseCode(CLASSIC_RULES, text), (code) => code, ['BRGR', 'b, r, g, r']],
  colours: [(colors) => makeRules({ colors }), ({ colors }) => colors, ['BGOPRY', 'a b']],
  rows: [
    (text) => parseRows(CLASSIC_RULES, text),
    (rows) => rows.map(({ guess, black, white }) => `${guess} ${BigInt(black)} ${BigInt(white)}`).join('\n'),
    ['BBGG KW\nOOPP none', 'guess,white,black\nBBGG,1,2', '2. b b g g: 1 black, 1 white'],
  ],
  board: [(text) => parseBoard(text), boardToText, [TRIANGLE, CROSS]],
  record: [
    parseRecord,
    recordToText,
    [
      'Pegs: 4\nColours: BGOPRY\nGuesses: 12\nRepeats: yes\nCode: BRGR\nRows:\nPRBP KW\nBRGR KKKK',
      `Board:\n${CROSS}\nJumps:\n2 4 4 4\n3 2 3 4`,
    ],
  ],
};

test.each(Object.keys(PARSERS))(
  'any text is read as a %s that reads back the same, or gets a short refusal',
  (name) => {
    const [parse, write, samples] = PARSERS[name];
    const outcomes = new Set();
    fc.assert(
      fc.property(spoiltText(...samples), (text) => {
        const parsed = parse(text);
        outcomes.add(parsed.ok);
        if (parsed.ok) expect(parse(write(parsed.value))).toEqual(parsed);
        else
          expect(parsed.error).toEqual({ code: expect.any(String), message: expect.stringMatching(/^\P{C}{9,300}$/u) });
      }),
      { numRuns: 1000 },
    );
    expect(outcomes.size).toBe(2);
  },
);

test.each(Object.keys(PARSERS))('a megabyte of accents is refused as a %s', (name) => {
  for (const unit of [MARKS, '\uff9e\u0301']) expect(PARSERS[name][0](longRun(unit)).ok).toBe(false);
});

test('a megabyte on one line is read without backtracking', () => {
  expect(looksLikeBoard(longRun('O'))).toBe(false);
  expect(parseRows(CLASSIC_RULES, longRun('white ', '\nBBGG 2 1')).value).toEqual([
    { guess: 'BBGG', black: 2, white: 1 },
  ]);
  expect(parseRecord(`Board:\n${TRIANGLE}\nJumps: ${longRun(MARKS)}`).ok).toBe(false);
});
