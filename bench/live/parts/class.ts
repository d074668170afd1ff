import { setTimeout as pause } from 'node:timers/promises';
import { round, spread, verdict } from '../../measure.ts';
import { Classroom } from '../classroom.ts';
import { cpuOf, type ServerProcess, startPegroom } from '../server-process.ts';
import { atMost, inTurns, ROUNDS, ratio } from '../turns.ts';

const STUDENTS = 300;
const JUMPS_EACH = 10;
/** Between the teacher's commands, which have a rate limit too. */
const BREATH_MS = 100;

async function* benchVotes(classroom: Classroom): AsyncGenerator<string> {
  let lost = 0;
  const vote = (voters: number) => async (): Promise<number> => {
    await pause(BREATH_MS);
    const { ms, counted } = await classroom.vote(voters);
    lost += voters - counted;
    return ms;
  };
  const jobs = [vote(1), vote(STUDENTS)];
  await inTurns(jobs, 5);
  const [one, all] = await inTurns(jobs, 4 * ROUNDS + 1);
  yield `One vote is acknowledged in ${spread(one!)} ms, and ${STUDENTS} at once in ${spread(all!)} ms`;
  yield atMost(20, ratio(all!, one!), 'a single vote');
  yield `  ${lost} votes missing from the teacher's count; ${verdict(lost === 0, 'none')}`;
}

/** A vote, and then every student jumps once a second on a board of their own. */
async function holdLesson(server: ServerProcess, size: number): Promise<{ studentBytes: number; wall: string }> {
  const classroom = await Classroom.gather(server.url, size);
  // Lets the news of the last arrivals pass.
  await pause(1000);
  const student = classroom.traffic('student');
  await classroom.vote(size);
  await classroom.teacher.send({ type: 'startBoards' });
  const [teacher, cpu] = [classroom.traffic('teacher'), await cpuOf(server)];
  await classroom.playOwnBoards(JUMPS_EACH);
  const cpuPerJump = ((await cpuOf(server)) - cpu) / (size * JUMPS_EACH);
  const [updates, bytes] = [teacher.messages / JUMPS_EACH, teacher.bytes / JUMPS_EACH];
  return {
    studentBytes: student.bytes,
    wall: `${round(updates)} updates and ${round(bytes / 1024)} KiB a second, at ${round(cpuPerJump)} CPU µs a jump`,
  };
}

export async function* benchClass(): AsyncGenerator<string> {
  const server = await startPegroom();
  const start = performance.now();
  const classroom = await Classroom.gather(server.url, STUDENTS);
  const seconds = (performance.now() - start) / 1000;
  yield `${STUDENTS} students from one address join a new server in ${round(seconds)} s; ${verdict(seconds <= 10, '10 s')}`;
  yield* benchVotes(classroom);

  const [small, large] = [await holdLesson(server, STUDENTS / 10), await holdLesson(server, STUDENTS)];
  await server.stop();
  yield `A student receives ${small.studentBytes} bytes in a class of 30, and ${large.studentBytes} in a class of 300`;
  yield atMost(1.05, large.studentBytes / small.studentBytes, 'the smaller class, for the digits of seq');
  yield `The teacher of 30 boards gets ${small.wall}`;
  yield `The teacher of 300 boards gets ${large.wall}`;
}
