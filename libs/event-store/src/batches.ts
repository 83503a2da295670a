import type { Kysely } from 'kysely';
import { halt } from './checkpoints';
import { isTransient } from './database-errors';

export interface Progress {
  position: number;
  head: number;
}

export interface CatchUpOptions {
  /** How many positions of the log one batch covers. */
  batchSize?: number;
  /** Stops after the batch that is running. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Advanced extends Progress {
  handled: number;
  done: boolean;
}

export const DEFAULT_BATCH_SIZE = 2000;

class BatchFailed extends Error {
  constructor(
    readonly after: number,
    readonly through: number,
    cause: unknown,
  ) {
    super('A batch of events failed', { cause });
  }
}

/** Blames a failure of `work` on the events in that range of positions, unless the database was at fault. */
export async function blamingEvents<T>(after: number, through: number, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isTransient(error) ? error : new BatchFailed(after, through, error);
  }
}

/**
 * Calls `advance` until it is done.
 * A batch that fails is halved until one event is left: all before that event is kept, and the follower halts on it.
 */
export async function runBatches<DB>(
  db: Kysely<DB>,
  { name, halted }: { name: string; halted: boolean },
  { batchSize = DEFAULT_BATCH_SIZE, signal, onProgress }: CatchUpOptions,
  advance: (size: number) => Promise<Advanced>,
): Promise<number> {
  let size = halted ? 1 : batchSize;
  let handled = 0;
  while (!signal?.aborted) {
    try {
      const { position, head, ...advanced } = await advance(size);
      handled += advanced.handled;
      size = Math.min(batchSize, size * 2);
      onProgress?.({ position, head: Math.max(position, head) });
      if (advanced.done) break;
    } catch (error) {
      if (!(error instanceof BatchFailed)) throw error;
      size = Math.min(size, error.through - error.after) >> 1;
      if (size === 0) await halt(db, name, error, error.cause);
    }
  }
  return handled;
}
