import Database from 'libsql';
import { ROOM_CODE_ALPHABET } from '../../packages/protocol/src/index.ts';
import { asContender } from './contenders.ts';
import { openWatchedRoom, play } from './load.ts';
import { GAME } from './room.ts';
import { newDataFolder, startPegroomOn } from './server-process.ts';

/** A data folder in which one whole game was played, and then copied under other codes. */
export async function storeGames(count: number): Promise<string> {
  const folder = await newDataFolder();
  const server = asContender(await startPegroomOn('--data', folder));
  await play([await openWatchedRoom(server, 1)], GAME.length - 1, 100);
  await server.stop();

  const database = new Database(`${folder}/pegroom.db`);
  // A copy's code begins with two characters of real ones, so that new rooms land all over the indexes.
  database.exec(`
    PRAGMA synchronous = OFF;
    create temp table copies as
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count - 1})
      select substr(letters, n % 21 + 1, 1) || substr(letters, n / 21 % 21 + 1, 1) || n as code
      from numbers, (select '${ROOM_CODE_ALPHABET}' as letters) order by code;
    create temp table room as select * from rooms;
    create temp table log as select seq, body from entries order by seq;
    insert into rooms (code, creator)
      select copies.code, hex(randomblob(22)) from copies, room;
    insert into codes select code, code from copies union all select code || '-', code from copies;
    insert into entries select code, seq, body from copies cross join log;
    PRAGMA synchronous = FULL;
    PRAGMA wal_checkpoint(TRUNCATE);
  `);
  database.close();
  return folder;
}
