import { join } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Router } from 'express';
import helmet from 'helmet';

const PAGES = ['/', '/new/:kind', '/r/:code', '/projector/:code', '/replay/:code/:game', '/open'];

// Schools run this over plain HTTP, so nothing here may upgrade requests or expect a secure context.
function securityHeaders(framedBy: "'self'" | '*'): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Safari before 15.4 does not count WebSockets as 'self'.
        connectSrc: ["'self'", 'ws:', 'wss:'],
        imgSrc: ["'self'", 'data:'],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: [framedBy],
        objectSrc: ["'none'"],
      },
    },
    xFrameOptions: framedBy !== '*',
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Express would otherwise answer with a stack trace. */
const answerWithStatusOnly: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) next(error);
  else response.sendStatus(error.status ?? 500);
};

export function createApp(webFolder: string, api: Router): Express {
  const sendPage: RequestHandler = (_request, response) => response.sendFile('index.html', { root: webFolder });
  return (
    express()
      .use(compression())
      // Any site may frame the bare board, because it has no seat and nothing to click.
      .get('/embed/:code', securityHeaders('*'), sendPage)
      .use(securityHeaders("'self'"))
      .get('/healthz', (_request, response) => void response.type('text').send('ok'))
      .use('/api', api)
      .use('/assets', express.static(join(webFolder, 'assets'), { immutable: true, maxAge: '1y' }))
      .get(PAGES, sendPage)
      .use((_request, response) => response.status(404).sendFile('index.html', { root: webFolder }))
      .use(answerWithStatusOnly)
  );
}
