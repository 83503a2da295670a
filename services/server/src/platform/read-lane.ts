import { message } from '@tradecraft/contracts';
import type { RequestHandler, Response } from 'express';
import { Refusal } from './refusal';
import type { Traffic } from './traffic';

/** Fewer than the pool's connections, so that a move always finds one. */
const AT_ONCE = 3;
/** A download, or a read that waits for a slow client, gives up its place after this long. */
const HOLD_AT_MOST_MS = 500;
const MOST_WAITING = 2000;
/** A queue is hopeless once it is this long and its first has waited this long. */
const HOPELESS = { waiting: 64, milliseconds: 3000 };

/** A page that has no socket plays by reading its game, and a probe must not wait behind a crowd. */
const URGENT = /^\/(health|metrics|games\/[^/]+$)/;

interface Waiting {
  since: number;
  response: Response;
  next: () => void;
}

/** Reads go through a few at a time, so that however many pages ask, moves have the event loop and the database. */
export function readLane(traffic: Traffic): RequestHandler {
  const queue: Waiting[] = [];
  let running = 0;

  function admit({ response, next }: Waiting): void {
    const leave = () => {
      clearTimeout(timer);
      response.off('close', leave);
      running--;
      setImmediate(admitWaiting);
    };
    const timer = setTimeout(leave, HOLD_AT_MOST_MS);
    response.once('close', leave);
    running++;
    next();
  }

  function admitWaiting(): void {
    while (running < AT_ONCE && queue.length > 0) {
      const waiting = queue.shift() as Waiting;
      if (!waiting.response.closed) admit(waiting);
    }
    traffic.waitingReads = queue.length;
  }

  function isOverloaded(): boolean {
    const waited = performance.now() - (queue[0]?.since ?? Infinity);
    return (
      queue.length >= MOST_WAITING || (queue.length >= HOPELESS.waiting && waited > HOPELESS.milliseconds)
    );
  }

  return ({ method, path }, response, next) => {
    if ((method !== 'GET' && method !== 'HEAD') || URGENT.test(path)) return next();
    if (isOverloaded()) return next(new Refusal(503, 'try-again', message('refusal.request.overloaded')));
    queue.push({ since: performance.now(), response, next });
    admitWaiting();
  };
}
