import type { NestExpressApplication } from '@nestjs/platform-express';
import { WsAdapter } from '@nestjs/platform-ws';
import { LIMITS, message, PACK_LIMITS } from '@tradecraft/contracts';
import compression from 'compression';
import { json, type RequestHandler } from 'express';
import { apiReference } from './api-reference';
import { checkInput } from './check-input';
import type { Config } from './config';
import { isOwnOrigin } from './credentials';
import { dashboardFiles } from './dashboard-files';
import { Database } from './database';
import { idempotency } from './idempotency';
import { LinkPreviews } from './link-preview';
import { readLane } from './read-lane';
import { notFound, ProblemFilter, Refusal } from './refusal';
import { recordRequests } from './request-log';
import { API_PREFIX } from './route';
import { securityHeaders } from './security-headers';
import { COMPRESS_FROM_BYTES } from './tagged-answer';
import { Traffic } from './traffic';

/** Longer than a proxy keeps an idle connection, or it could send a request down one that is closing. */
const KEEP_ALIVE_MS = 125_000;
const HEADERS_WITHIN_MS = 20_000;

const PROBES = new RegExp(`^${API_PREFIX}/(health(/live)?|metrics)$`);

const onlyProbes: RequestHandler = ({ path }, _response, next) =>
  next(PROBES.test(path) ? undefined : notFound(message('refusal.request.workerOnly')));

const checkRequest: RequestHandler = (request, _response, next) => {
  if (request.url.includes('%00')) checkInput('\0');
  checkInput(request.body);
  next();
};

function guardApi(config: Config, traffic: Traffic): RequestHandler {
  return (request, response, next) => {
    response.set('cache-control', 'no-store');
    if (request.path !== '/health/live') traffic.refuseIfDraining();
    const isSafe = request.method === 'GET' || request.method === 'HEAD';
    if (isSafe || isOwnOrigin(request, config)) return next();
    next(new Refusal(403, 'bad-origin', message('refusal.request.origin')));
  };
}

/** The gateway reads its own messages. Nest's dispatch would parse each again, through an rxjs pipeline for every socket. */
class SocketAdapter extends WsAdapter {
  override bindMessageHandlers(): void {}
}

export function configureHttp(app: NestExpressApplication, config: Config): void {
  app.disable('x-powered-by').disable('etag');
  app.set('trust proxy', (address: string) => config.env.TRUSTED_PROXIES.has(address));
  Object.assign(app.getHttpServer(), { keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: HEADERS_WITHIN_MS });
  const traffic = app.get(Traffic);
  if (!config.servesApi) app.use(onlyProbes);
  app.use(securityHeaders());
  app.use(compression({ threshold: COMPRESS_FROM_BYTES }));
  app.use(API_PREFIX, recordRequests(traffic), guardApi(config, traffic), readLane(traffic));
  app.use(`${API_PREFIX}/packs`, json({ limit: PACK_LIMITS.bodyBytes }));
  app.use(dashboardFiles((url) => app.get(LinkPreviews).of(url), config.env.PUBLIC_URL));
  app.useBodyParser('json', { limit: LIMITS.bodyBytes });
  app.use(API_PREFIX, checkRequest);
  app.use(API_PREFIX, idempotency(app.get(Database), config));
  app.setGlobalPrefix(API_PREFIX);
  app.useGlobalFilters(new ProblemFilter());
  app.useWebSocketAdapter(new SocketAdapter(app));
  app.use(apiReference());
}
