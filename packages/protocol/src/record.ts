import { msg } from '@lit/localize';
import { checkRecord, type GameRecord, parseRecord, type Result, refuse } from '@pegroom/core';
import * as z from 'zod';
import { parseMessage } from './errors.ts';
import { cleanName } from './identity.ts';
import { checkBoardSize, MAX_NAME_LENGTH } from './limits.ts';
import { jumpSchema } from './moves.ts';
import { mastermindSchema, solitaireSchema } from './settings.ts';
import type { Player, View } from './view.ts';

const recordSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('mastermind'),
    rules: mastermindSchema.omit({ kind: true }).extend({ colors: z.string() }),
    rows: z.array(z.object({ guess: z.string(), black: z.int(), white: z.int() })),
    secret: z.string().optional(),
    player: z.string().optional(),
    maker: z.string().optional(),
  }),
  z.object({
    kind: z.literal('solitaire'),
    start: solitaireSchema.omit({ kind: true }),
    jumps: z.array(jumpSchema),
    player: z.string().optional(),
  }),
]);

const savedGameSchema = z.object({
  pegroom: z.custom((version) => version === 1, {
    error: () => msg('This file is not a game saved by this version of Pegroom.'),
  }),
  game: recordSchema,
});

/** `GET /api/rooms/CODE/games/N`. `games` is how many the room has finished. */
export const finishedGameSchema = z.object({ game: recordSchema, games: z.int(), watchCode: z.string() });

export type FinishedGame = Omit<z.infer<typeof finishedGameSchema>, 'game'> & { readonly game: GameRecord };

/** In a run or a class, the creator does whatever the computer does not. */
export function playerAs({ match, players }: View, role: 'maker' | 'breaker'): Player | undefined {
  return match ? players.find((player) => player.role === role) : players[0];
}

/** The game on the board, with no more in it than the view shows. */
export function recordOf(view: View): GameRecord {
  const { game, settings } = view;
  const player = playerAs(view, 'breaker')?.name;
  if (settings.game.kind === 'solitaire') {
    const { kind, ...start } = settings.game;
    return { kind, start, jumps: game.kind === kind ? game.jumps : [], player };
  }
  const { kind, ...rules } = settings.game;
  const { rows = [], secret = undefined } = game.kind === kind ? game : {};
  return { kind, rules, rows, secret, player, maker: view.match && playerAs(view, 'maker')?.name };
}

export function recordToJson(game: GameRecord): string {
  return `${JSON.stringify({ pegroom: 1, game })}\n`;
}

function parseJson(text: string): Result<GameRecord> {
  try {
    const saved = parseMessage(savedGameSchema, JSON.parse(text));
    return saved.ok ? checkRecord(saved.value.game) : saved;
  } catch {
    return refuse('bad_record', msg('This file begins as JSON, but is not whole and valid JSON.'));
  }
}

function tidyName(name: string | undefined): string | undefined {
  return [...cleanName(name ?? '')].slice(0, MAX_NAME_LENGTH).join('') || undefined;
}

/** Reads either export, text or JSON. */
export function parseSavedGame(text: string): Result<GameRecord> {
  const parsed = text.trimStart().startsWith('{') ? parseJson(text.trim()) : parseRecord(text);
  if (!parsed.ok) return parsed;
  const game = { ...parsed.value, player: tidyName(parsed.value.player) };
  if (game.kind === 'mastermind') return { ok: true, value: { ...game, maker: tidyName(game.maker) } };
  const sized = checkBoardSize(game.start);
  return sized.ok ? { ok: true, value: game } : sized;
}
