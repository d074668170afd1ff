import fc from 'fast-check';

const SLIPS = [...'0179-+.,;:"{}[]/\\~%#?_OoKW \t\r\n\0\x1b\ud800\u202e\ufeff\u0301ßİ９李😀'];
const WORDS = ['__proto__', 'constructor', 'null', '1e999', '-1', '9'.repeat(30), 'white', 'Rows:', 'Jumps:', 'Board:'];

/** Mostly one of the `samples` with a few slips in it, since pure noise never gets past a parser's first check. */
export function spoiltText(...samples) {
  const slip = fc.tuple(fc.nat(10_000), fc.nat(4), fc.constantFrom('', ...SLIPS, ...WORDS));
  const spoilt = fc.tuple(fc.constantFrom(...samples), fc.array(slip, { maxLength: 4 })).map(([sample, slips]) =>
    slips.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, sample),
  );
  return fc.oneof({ arbitrary: spoilt, weight: 5 }, fc.string({ unit: 'binary' }));
}

/** Marks that normalizing must put in order. */
export const MARKS = '\u0301\u0323';

/** A million of one thing and then a surprise. A parser that takes quadratic time over it does not finish. */
export function longRun(unit, ending = '!\rx') {
  return unit.repeat(2 ** 20 / unit.length) + ending;
}
