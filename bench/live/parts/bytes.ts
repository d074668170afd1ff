import { setTimeout as pause } from 'node:timers/promises';
import { sum } from '../../measure.ts';
import { against, byName, type Comparison } from '../comparison.ts';
import { BOARDGAME, BOARDGAME_DELTAS, type Contender, startContenders } from '../contenders.ts';
import { bounded, openRoom } from '../load.ts';
import { GAME } from '../room.ts';
import { stopAll } from '../server-process.ts';
import { atMost, oneByOne } from '../turns.ts';

const MOVES = 10 * GAME.length;

/** What one spectator receives for each move. */
async function bytesByMove(server: Contender): Promise<number[]> {
  let bytes = 0;
  const room = await openRoom(server);
  await room.addSpectator(server.url, (count) => {
    bytes += count;
  });
  // Lets the news of the spectator's own arrival pass.
  await pause(1000);
  return oneByOne(Array.from({ length: MOVES }), async () => {
    bytes = 0;
    await Promise.all([bounded(room.play()), pause(52)]);
    return bytes;
  });
}

export async function* benchBytes(): AsyncGenerator<string | Comparison> {
  const servers = await startContenders();
  const sizes = await Promise.all(servers.map(bytesByMove));
  await stopAll(servers);

  const games = sizes.map((moves) =>
    Array.from({ length: MOVES / GAME.length }, (_, game) => moves.slice(game * GAME.length, (game + 1) * GAME.length)),
  );
  const bytes: Comparison = {
    title: 'Bytes per update, averaged over a game',
    better: 'less',
    figures: byName(servers, games, (game) => sum(game) / game.length),
  };
  yield bytes;
  yield atMost(1 / 3, against(bytes, BOARDGAME), `${BOARDGAME} with whole states`);
  yield atMost(1 / 3, against(bytes, BOARDGAME_DELTAS), `${BOARDGAME} with deltas`);
  const [early, late] = [games[0]![0]![2]!, games[0]!.at(-1)![29]!];
  yield `Pegroom's third jump takes ${early} bytes, and the thirtieth of its tenth game ${late}`;
  yield atMost(1.05, late / early, 'the early one, for the digits of two counters');
}
