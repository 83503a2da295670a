import type { LoggerService } from '@nestjs/common';
import { isTransient } from '@tradecraft/event-store';
import pino from 'pino';

const WRITE_AGAIN_MS = 2000;

// A reader that stalls must not stall the games: lines wait in memory, and past this much they are dropped.
const destination = pino.destination({ dest: 2, sync: false, maxLength: 4 * 1024 * 1024 });
// Nor must a log file on a full disk end the process. Writing nothing sends the lines that wait.
let retry: NodeJS.Timeout | undefined;
destination.on('error', () => {
  clearTimeout(retry);
  retry = setTimeout(() => destination.write(''), WRITE_AGAIN_MS).unref();
  // At exit it would try the same write for ever.
  destination.flushSync = () => {};
});
const flushAtExit = destination.flushSync.bind(destination);
destination.on('drain', () => (destination.flushSync = flushAtExit));

/** One JSON object a line, on stderr. Never give it a command, a view, a token or a query's values. */
export const log = pino(
  {
    base: undefined,
    formatters: { level: (level) => ({ level }) },
    timestamp: pino.stdTimeFunctions.isoTime,
    // pg's errors also carry the rows at fault, and those can hold a key.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
  },
  destination,
);

/** For work that nobody waits for. A database that is away is reported once, elsewhere, and not by each task. */
export function inBackground(task: string, work: Promise<unknown>): void {
  work.catch((err: unknown) => log[isTransient(err) ? 'debug' : 'error']({ err }, `${task} failed`));
}

export const nestLogger: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (err: unknown) => log.error({ err }, 'Nest reported an error'),
};
