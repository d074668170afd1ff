import { spread } from '../../measure.ts';
import { asContender } from '../contenders.ts';
import { connectMany, measure, openBusyRooms, play, type Turn } from '../load.ts';
import { create, type Guest } from '../pegroom.ts';
import { startPegroom } from '../server-process.ts';
import { atMost, inTurns, ratio } from '../turns.ts';

const COMPUTERS = 100;
const OTHERS = { rooms: 100, perSecond: 400, moves: 1200 };

/** The largest game, where the computer uses all the time that it is given. */
const GAME = { kind: 'mastermind', pegs: 10, colors: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', guesses: 30 } as const;

export async function* benchComputers(): AsyncGenerator<string> {
  const server = asContender(await startPegroom());
  const rooms = await openBusyRooms([server], OTHERS.rooms);
  const alone = (): Promise<Turn> => measure(server, rooms, OTHERS.moves, OTHERS.perSecond);
  const guesses: number[] = [];

  async function challenge(): Promise<Guest> {
    const maker = await create(server.url, { mode: 'match', game: GAME, opponent: 'computer', rounds: 1 });
    await maker.send({ type: 'setCode', code: 'PEGROOMJAZ' });
    return maker;
  }

  async function besideComputers(): Promise<Turn> {
    const makers = await connectMany(COMPUTERS, challenge);
    let guessed = 0;
    for (const { socket } of makers) socket.on('room:update', () => guessed++);
    const turn = await alone();
    guesses.push(guessed);
    await Promise.all(makers.map(({ send, socket }) => send({ type: 'resign' }).then(() => socket.close())));
    // The guesses under way still take their time, which must not count against the turn without computers.
    await play(rooms, 2 * OTHERS.perSecond, OTHERS.perSecond);
    return turn;
  }

  const [quiet, busy] = await inTurns([alone, besideComputers]);
  await server.stop();
  const p99 = (turns: Turn[]): number[] => turns.map((turn) => turn.p99);
  const cpu = (turns: Turn[]): string => spread(turns.map(({ cpuPerMove }) => (cpuPerMove * OTHERS.perSecond) / 1e4));
  yield `100 rooms alone: p99 ${spread(p99(quiet!))} ms, with the server at ${cpu(quiet!)}% of a core`;
  yield `Beside 100 computers: p99 ${spread(p99(busy!))} ms, at ${cpu(busy!)}%, and ${spread(guesses)} guesses a turn`;
  yield atMost(2, ratio(p99(busy!), p99(quiet!)), 'the p99 alone');
}
