import type { Kysely } from 'kysely';
import { halt, readCheckpoint } from './checkpoints';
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
}

const DEFAULT_BATCH_SIZE = 2000;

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
 * Calls `advance` until the checkpoint reaches the head as it was at the start, so a busy log can't hold a worker for ever.
 * A batch that fails is halved until one event is left: all before that event is kept, and the follower halts on it.
 */
export async function runBatches<DB>(
  db: Kysely<DB>,
  name: string,
  { batchSize = DEFAULT_BATCH_SIZE, signal, onProgress }: CatchUpOptions,
  advance: (size: number) => Promise<Advanced>,
): Promise<number> {
  const start = await readCheckpoint(db, name);
  let position = start.position;
  let size = start.halted ? 1 : batchSize;
  let handled = 0;
  while (position < start.head && !signal?.aborted) {
    try {
      const advanced = await advance(size);
      position = advanced.position;
      handled += advanced.handled;
      size = Math.min(batchSize, size * 2);
      onProgress?.({ position, head: Math.max(position, advanced.head) });
    } catch (error) {
      if (!(error instanceof BatchFailed)) throw error;
      size = (error.through - error.after) >> 1;
      if (size === 0) await halt(db, name, error.through, error.cause);
    }
  }
  return handled;
}
