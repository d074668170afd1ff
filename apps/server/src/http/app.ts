import { join } from 'node:path';
import type { Site } from '@pegroom/protocol';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express } from 'express';
import helmet from 'helmet';

// Schools run this over plain HTTP, so nothing here may upgrade requests or expect a secure context.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // Safari before 15.4 does not count WebSockets as 'self'.
      connectSrc: ["'self'", 'ws:', 'wss:'],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
      objectSrc: ["'none'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Express would otherwise answer with a stack trace. */
const answerWithStatusOnly: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) next(error);
  else response.sendStatus(error.status ?? 500);
};

export function createApp(webFolder: string, site: () => Site): Express {
  return express()
    .use(securityHeaders, compression())
    .get('/healthz', (_request, response) => void response.type('text').send('ok'))
    .get('/api/site', (_request, response) => void response.json(site()))
    .use('/assets', express.static(join(webFolder, 'assets'), { immutable: true, maxAge: '1y' }))
    .get(['/', '/new/:kind', '/r/:code'], (_request, response) => response.sendFile('index.html', { root: webFolder }))
    .use((_request, response) => response.status(404).sendFile('index.html', { root: webFolder }))
    .use(answerWithStatusOnly);
}
