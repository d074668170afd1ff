import { setTimeout as pause } from 'node:timers/promises';
import type { Move } from '../../packages/protocol/src/index.ts';
import { countBytes } from './dialect.ts';
import { create, ENGLISH, type Guest, join } from './pegroom.ts';
import { GAME } from './room.ts';

const BALLOT: Move = { type: 'jump', from: [1, 3], to: [3, 3] };

/** A teacher and their students, at solitaire. */
export class Classroom {
  readonly teacher: Guest;
  readonly #students: readonly Guest[];
  /** As the teacher's screen has it. */
  #voteCount: unknown;

  /** Every student connects in the same instant. */
  static async gather(url: string, size: number): Promise<Classroom> {
    const teacher = await create(url, { mode: 'class', game: ENGLISH });
    const joining = Array.from({ length: size }, (_, index) => join(url, teacher.code, 'player', `Student ${index}`));
    return new Classroom(teacher, await Promise.all(joining));
  }

  constructor(teacher: Guest, students: readonly Guest[]) {
    this.teacher = teacher;
    this.#students = students;
    teacher.socket.on('room:update', ({ patch }) => {
      for (const step of patch) if (step.path === '/vote/count' && 'value' in step) this.#voteCount = step.value;
    });
  }

  /** What the teacher, or the first student, receives from now on. */
  traffic(who: 'teacher' | 'student'): { readonly messages: number; readonly bytes: number } {
    const traffic = { messages: 0, bytes: 0 };
    countBytes((who === 'teacher' ? this.teacher : this.#students[0]!).socket, (bytes) => {
      traffic.messages++;
      traffic.bytes += bytes;
    });
    return traffic;
  }

  /** `ms` runs from the first vote sent to the last acknowledged. */
  async vote(voters: number): Promise<{ ms: number; counted: number }> {
    this.#voteCount = 0;
    await this.teacher.send({ type: 'openVote' });
    // Students read the question first.
    await pause(100);
    const start = performance.now();
    await Promise.all(this.#students.slice(0, voters).map(({ send }) => send({ type: 'vote', move: BALLOT })));
    const ms = performance.now() - start;
    // Its ack comes after every earlier update, on the teacher's socket.
    await this.teacher.send({ type: 'list', listed: false });
    const counted = Number(this.#voteCount);
    await this.teacher.send({ type: 'cancelVote' });
    return { ms, counted };
  }

  /** Each student jumps once a second, and their jumps are spread evenly over it. */
  async playOwnBoards(jumps: number): Promise<void> {
    const playing = this.#students.flatMap(({ send }, index, { length }) =>
      GAME.slice(0, jumps).map((jump, second) => pause(1000 * (second + index / length)).then(() => send(jump))),
    );
    await Promise.all(playing);
  }
}
