import { type FinishedGame, type Listing, readRoomCode, type Site } from '@pegroom/protocol';
import { Router } from 'express';
import { findGame } from '../rooms/archive.ts';
import type { Lobby } from '../rooms/lobby.ts';
import type { LiveRoom } from '../sockets/live-room.ts';
import { listingsOf } from './listings.ts';

/** Everything here is what a spectator may know. */
export function createApi(lobby: Lobby<LiveRoom>, site: () => Site, listedElsewhere: () => Listing[]): Router {
  return Router()
    .get('/site', (_request, response) => void response.json(site()))
    .get('/live', (_request, response) => void response.json(listingsOf(lobby.rooms, listedElsewhere())))
    .get('/rooms/:code/games/:number', async ({ params }, response) => {
      const room = (await lobby.find(readRoomCode(params.code)))?.runner.room;
      const game = findGame(room?.games, Number(params.number));
      if (!room || !game) return void response.sendStatus(404);
      response.json({ game, games: room.games?.count ?? 0, watchCode: room.watchCode } satisfies FinishedGame);
    });
}
