import { type Command, type CommandAck, type CommandRequest, playsOnBoard } from '@pegroom/protocol';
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

  /** Answers the oldest. If it is a move, the moves behind it were played on top of it, and share its fate. */
  answer(ack: CommandAck): void {
    const oldest = this.#letters.shift();
    if (!oldest) return;
    oldest.settle(ack);
    if (!playsOnBoard(oldest.request.command)) return;
    if (ack.ok) {
      for (const letter of this.#letters) letter.request = { ...letter.request, at: ack.seq };
    } else {
      this.refuse(ack, playsOnBoard);
    }
  }

  refuse(ack: CommandAck, isRefused: (command: Command) => boolean = () => true): void {
    for (const { request, settle } of this.#letters) if (isRefused(request.command)) settle(ack);
    this.#letters = this.#letters.filter(({ request }) => !isRefused(request.command));
  }
}
