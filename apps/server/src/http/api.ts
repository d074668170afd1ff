import { type FinishedGame, type Listing, readRoomCode, type Site } from '@pegroom/protocol';
import { Router } from 'express';
import { findGame } from '../rooms/archive.ts';
import type { Lobby } from '../rooms/lobby.ts';
import { viewFor } from '../rooms/view.ts';
import type { LiveRoom } from '../sockets/live-room.ts';

const MOST_LISTINGS = 20;

function listingOf({ runner: { room }, broadcast }: LiveRoom): Listing[] {
  if (!room.listed) return [];
  const { watchCode, settings, players, match } = viewFor(room, 'spectator');
  const { away, spectators = 0 } = broadcast.presenceFor('spectator');
  if (match?.over || players.every(({ id, computer }) => computer || away.includes(id))) return [];
  return [{ watchCode, settings, players: players.map(({ name }) => name), spectators }];
}

/** Everything here is what a spectator may know. */
export function createApi(lobby: Lobby<LiveRoom>, site: () => Site): Router {
  return Router()
    .get('/site', (_request, response) => void response.json(site()))
    .get('/live', (_request, response) => {
      const listings = lobby.rooms.flatMap(listingOf).sort((a, b) => b.spectators - a.spectators);
      response.json(listings.slice(0, MOST_LISTINGS));
    })
    .get('/rooms/:code/games/:number', async ({ params }, response) => {
      const room = (await lobby.find(readRoomCode(params.code)))?.runner.room;
      const game = findGame(room?.games, Number(params.number));
      if (!room || !game) return void response.sendStatus(404);
      response.json({ game, games: room.games?.count ?? 0, watchCode: room.watchCode } satisfies FinishedGame);
    });
}
