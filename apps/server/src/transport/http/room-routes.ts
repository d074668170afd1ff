import { randomUUID } from 'node:crypto';
import { accept, type Refused, type Result } from '@pegroom/core';
import {
  joinBodySchema,
  parseMessage,
  pollQuerySchema,
  readRoomCode,
  refuse,
  TOKEN_LENGTH,
  tokenSchema,
} from '@pegroom/protocol';
import express, { type Request, type RequestHandler, Router } from 'express';
import { limitedAddress } from '../client-address.ts';
import { MAX_FRAME_BYTES } from '../sockets/gateway.ts';
import { sendAnswer, sendRefusal } from './answers.ts';
import type { Caller, HttpSessions } from './http-sessions.ts';

export const TOKEN_MISSING = refuse('not_allowed', 'token_missing', TOKEN_LENGTH);

export function tokenOf({ headers: { authorization } }: Request): Result<string | undefined> {
  // A password is meant for a proxy in front.
  if (authorization === undefined || /^basic /i.test(authorization)) return accept(undefined);
  const token = tokenSchema.safeParse(/^bearer +(\S+)$/i.exec(authorization)?.[1]);
  return token.success ? accept(token.data) : refuse('not_allowed', 'bad_token', TOKEN_LENGTH);
}

/** The body is JSON whatever its Content-Type says, since `curl -d` and Python's urllib call everything a form. */
function bodyOf({ body }: Request): Result<object> {
  let parsed: unknown = body;
  try {
    // In someone else's app, their JSON parser may have read the body already.
    if (Buffer.isBuffer(body)) parsed = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    parsed = undefined;
  }
  const isObject = typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed);
  return isObject ? accept(Object(parsed)) : refuse('bad_request', 'body_not_json');
}

function onlyMethod(method: 'GET' | 'POST'): RequestHandler {
  return (_request, response) =>
    sendRefusal(response.set('Allow', method), refuse('bad_request', 'wrong_method', { method }));
}

/** The routes on which a program creates, joins, plays and follows a room. */
export function createRoomRoutes(sessions: HttpSessions, trustProxy: number | undefined): Router {
  const router = Router();
  const codeOf = ({ params }: Request): string => readRoomCode(String(params.code));

  function callerOf(request: Request): Result<Caller> {
    const token = tokenOf(request);
    return token.ok ? accept({ address: limitedAddress(request, trustProxy), token: token.value }) : token;
  }

  function post(
    path: string,
    handle: (caller: Caller, body: object, code: string) => Promise<{ ok: true } | Refused>,
  ): void {
    router
      .route(path)
      .post(express.raw({ type: () => true, limit: MAX_FRAME_BYTES }), async (request, response) => {
        const [caller, body] = [callerOf(request), bodyOf(request)];
        if (!caller.ok) return sendRefusal(response, caller);
        const onlyWatches = body.ok && path.endsWith('/join') && 'as' in body.value && body.value.as === 'spectator';
        if (caller.value.token === undefined && !onlyWatches) return sendRefusal(response, TOKEN_MISSING);
        sendAnswer(response, body.ok ? await handle(caller.value, body.value, codeOf(request)) : body);
      })
      .all(onlyMethod('POST'));
  }

  post('/rooms', (caller, body) => sessions.create(caller, body));

  post('/rooms/:code/join', async (caller, body, code) => {
    const checked = parseMessage(joinBodySchema.pick({ as: true }), body);
    return checked.ok ? sessions.use(caller, code, (session) => session.join(code, body)) : checked;
  });

  post('/rooms/:code/commands', (caller, body, code) =>
    sessions.use(caller, code, (session) => session.command(code, { id: randomUUID(), ...body })),
  );

  router
    .route('/rooms/:code')
    .get(async (request, response) => {
      const [caller, query, code] = [callerOf(request), parseMessage(pollQuerySchema, request.query), codeOf(request)];
      if (!caller.ok) return sendRefusal(response, caller);
      if (!query.ok) return sendRefusal(response, query);
      const hangUp = new AbortController();
      response.once('close', () => hangUp.abort());
      const { after } = query.value;
      sendAnswer(response, await sessions.use(caller.value, code, (each) => each.poll(code, after, hangUp.signal)));
    })
    .all(onlyMethod('GET'));

  return router;
}
