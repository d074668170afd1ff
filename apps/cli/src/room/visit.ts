import { type Entrance, parseRoomUrl, parseServerUrl, RoomClient, type Snapshot } from '@pegroom/client';
import type { SettingsRequest } from '@pegroom/protocol';
import { Dialogue } from '@pegroom/text';
import { narrate, welcome } from './narrate.ts';
import { playInRoom } from './play.ts';

/** A server that has never answered is more likely a wrong address than one that will be back. */
const TRIES_TO_REACH = 4;

function firstEntry(client: RoomClient, serverUrl: string): Promise<Snapshot> {
  return new Promise((resolve, reject) => {
    let failures = 0;
    client.subscribe(({ status, error }) => {
      if (status === 'reconnecting' && ++failures >= TRIES_TO_REACH) {
        reject(new Error(error?.message ?? `No Pegroom server answers at ${serverUrl}.`));
      }
    });
    client.until().then(resolve, reject);
  });
}

function visit(serverUrl: string, entrance: (dialogue: Dialogue) => Promise<Entrance>): Promise<void> {
  return Dialogue.hold(process.stdin, process.stdout, async (dialogue) => {
    const client = new RoomClient(serverUrl, await entrance(dialogue));
    try {
      const room = await firstEntry(client, serverUrl);
      dialogue.say(...welcome(room, serverUrl, client.token, dialogue.paint));
      narrate(client, dialogue);
      const matchOver = client.until(({ view }) => view.match?.over === true);
      await Promise.race(room.view.you.id ? [matchOver, playInRoom(client, dialogue)] : [matchOver]);
    } finally {
      client.close();
    }
  });
}

async function askName(dialogue: Dialogue): Promise<string> {
  // Piped input is moves, and must not lose its first line to this question.
  if (!dialogue.isInteractive) return 'Player';
  const name = await dialogue.ask('Your name:');
  if (name === undefined) throw new Error('A seat needs a name.');
  return name;
}

export function joinRoom(url: string, { name, token }: { name?: string; token?: string }): Promise<void> {
  const { serverUrl, code } = parseRoomUrl(url);
  return visit(serverUrl, async (dialogue) => ({
    code,
    token,
    as: 'player',
    name: name ?? (token ? undefined : await askName(dialogue)),
  }));
}

export function watchRoom(url: string): Promise<void> {
  const { serverUrl, code } = parseRoomUrl(url);
  return visit(serverUrl, async () => ({ code, as: 'spectator' }));
}

export function createRoom(url: string, settings: SettingsRequest, name: string | undefined): Promise<void> {
  return visit(parseServerUrl(url), async (dialogue) => ({ settings, name: name ?? (await askName(dialogue)) }));
}
