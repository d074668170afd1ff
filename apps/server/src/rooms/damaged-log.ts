/**
 * A room's log cannot be read, or does not add up. It names the entry and never quotes it, since it may hold a secret.
 * The lobby logs it, so those who catch it need not.
 */
export class DamagedLog extends Error {
  override readonly name = 'DamagedLog';

  constructor(room: string, seq?: number) {
    super(
      seq === undefined ? `The log of room ${room} breaks the rules.` : `Entry ${seq} of room ${room} is unreadable.`,
    );
  }
}
