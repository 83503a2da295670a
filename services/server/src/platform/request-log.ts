import { ROUTES, type RouteSpec } from '@tradecraft/contracts';
import type { RequestHandler } from 'express';
import { log } from './log';
import { requestSeconds } from './metrics';
import { API_PREFIX, type ViewerRequest } from './route';
import type { Traffic } from './traffic';

function isRoutine(method: string, pattern: string, status: number): boolean {
  const table: Partial<Record<string, RouteSpec>> = ROUTES;
  const routine = table[`${method === 'HEAD' ? 'GET' : method} ${pattern.slice(API_PREFIX.length)}`]?.routine;
  return routine === 'always' || (routine === 'on-success' && status === 200);
}

/** In a terminal, a line for each request would bury the addresses and the admin's link. */
const USUAL_LEVEL = process.stderr.isTTY ? 'debug' : 'info';

/** Logs the route's pattern and never the URL, whose path or query may hold a token. */
export function recordRequests(traffic: Traffic): RequestHandler {
  return (request, response, next) => {
    const began = performance.now();
    traffic.inFlight++;
    response.once('close', () => {
      traffic.inFlight--;
      const ms = performance.now() - began;
      const { method, viewer } = request as Partial<ViewerRequest>;
      const route = (request.route as { path?: string } | undefined)?.path ?? 'none';
      const status = response.statusCode;
      const code = response.locals.refusal as string | undefined;
      requestSeconds.observe({ method, route, status }, ms / 1000);
      const line = { method, route, status, code, ms: Math.round(ms), person: viewer?.id };
      log[isRoutine(request.method, route, status) ? 'debug' : USUAL_LEVEL](line, 'Request');
    });
    next();
  };
}
