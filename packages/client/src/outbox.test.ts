import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

const [guess, revoke] = [{ type: 'guess', code: 'BRGR' }, { type: 'offerSeat' }];
const refused = { ok: false, error: { code: 'stale', message: 'Too late.' } };

function outboxOf(...commands) {
  const outbox = new Outbox();
  for (const command of commands) void outbox.add(command, 5);
  return outbox;
}

test('a refusal takes only moves with it, and only if it was of a move', () => {
  const [afterMove, afterOther] = [outboxOf(guess, revoke, guess), outboxOf(revoke, guess)];
  for (const outbox of [afterMove, afterOther]) outbox.answer(refused);
  expect([afterMove.commands, afterOther.commands]).toEqual([[revoke], [guess]]);
});

test("only a move's success vouches for the moves behind it", () => {
  const outbox = outboxOf(guess, revoke, guess);
  outbox.answer({ ok: true, seq: 6 });
  outbox.answer({ ok: true, seq: 9 });
  expect(outbox.next).toMatchObject({ command: guess, at: 6 });
});
