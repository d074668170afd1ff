import { randomUUID } from 'node:crypto';
import type { Refused } from '@pegroom/core';
import { type EntryAnswer, refuse } from '@pegroom/protocol';
import { hashToken } from '../../runtime/runner.ts';
import { OpenCounts } from '../limits/open-counts.ts';
import type { GatewayServices } from '../sockets/gateway.ts';
import { HttpSession } from './http-session.ts';

/** Who sent a request. */
export interface Caller {
  readonly address: string;
  readonly token: string | undefined;
}

/** The sessions of this node's HTTP clients, by room and token. Those of one address who bring no token share one. */
export class HttpSessions {
  readonly #services: GatewayServices;
  readonly #sessions = new Map<string, HttpSession>();
  readonly #counts: OpenCounts;

  constructor(services: GatewayServices) {
    this.#services = services;
    this.#counts = new OpenCounts(services.limits.socketsPerAddress);
  }

  /** Runs a request on the caller's session in the room with this code. */
  async use<Answer>(
    caller: Caller,
    code: string,
    request: (session: HttpSession) => Promise<Answer>,
  ): Promise<Answer | Refused> {
    const key = keyOf(caller, code);
    const session = this.#sessions.get(key) ?? this.#open(caller);
    if (!(session instanceof HttpSession)) return session;
    this.#sessions.set(key, session);
    try {
      return await request(session);
    } finally {
      this.#closeIfExpired(key);
    }
  }

  /** The session has no key until the room has its code. */
  async create(caller: Caller, body: object): Promise<EntryAnswer | Refused> {
    const session = this.#open(caller);
    if (!(session instanceof HttpSession)) return session;
    const answer = await session.create(body);
    if (answer.ok && !this.#sessions.has(keyOf(caller, answer.code)))
      this.#sessions.set(keyOf(caller, answer.code), session);
    else this.#close(session);
    return answer;
  }

  /** To be called once a second. */
  tick(): void {
    for (const [key, session] of this.#sessions) {
      session.wakePolls(this.#services.now());
      this.#closeIfExpired(key);
    }
  }

  /** Once the server is draining, this answers every poll. */
  endPolls(): void {
    for (const session of this.#sessions.values()) session.wakePolls();
  }

  #open({ address, token = randomUUID() }: Caller): HttpSession | Refused {
    if (this.#counts.isFull(address)) return refuse('rate_limited', 'too_many_tokens', { max: this.#counts.limit });
    this.#counts.count(address, 1);
    return new HttpSession(hashToken(token), token, address, this.#services);
  }

  #closeIfExpired(key: string): void {
    const session = this.#sessions.get(key);
    if (!session?.hasExpired) return;
    this.#sessions.delete(key);
    this.#close(session);
  }

  #close(session: HttpSession): void {
    session.close();
    this.#counts.count(session.address, -1);
  }
}

function keyOf({ address, token }: Caller, code: string): string {
  return JSON.stringify(token === undefined ? { code, address } : { code, token });
}
