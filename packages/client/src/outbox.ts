import type { Command, CommandAck, CommandRequest } from '@pegroom/protocol';
import { newToken } from './token.ts';

interface Letter {
  request: CommandRequest;
  settle(ack: CommandAck): void;
}

/** Commands that have no answer yet, oldest first. Each keeps its id however often it is sent. */
export class Outbox {
  #letters: Letter[] = [];

  get next(): CommandRequest | undefined {
    return this.#letters[0]?.request;
  }

  get commands(): Command[] {
    return this.#letters.map(({ request }) => request.command);
  }

  add(command: Command, at: number | undefined): Promise<CommandAck> {
    return new Promise((settle) => this.#letters.push({ request: { id: newToken(), at, command }, settle }));
  }

  /** Answers the oldest. Those behind it were played on top of it, so they follow its success or share its refusal. */
  answer(ack: CommandAck): void {
    const answered = this.#letters.splice(0, ack.ok ? 1 : this.#letters.length);
    const [following] = this.#letters;
    if (ack.ok && following) following.request = { ...following.request, at: ack.seq };
    for (const { settle } of answered) settle(ack);
  }
}
