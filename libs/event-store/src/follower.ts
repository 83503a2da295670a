import type { Kysely, Transaction } from 'kysely';
import { blamingEvents, runBatches, type CatchUpOptions } from './batches';
import { moveCheckpoint, readCheckpoint } from './checkpoints';
import type { EventLog, Interest } from './event-log';
import type { Recorded } from './recorded';

/** Keeps tables in step with the log. Both methods use only `trx`: the embedded database serves nothing else meanwhile. */
export interface Follower<DB, E> extends Interest {
  name: string;
  /** From 1. Raise it when the same log would give other rows, and the tables are rebuilt. */
  version: number;
  /** Every table that `apply` writes. */
  tables: readonly (keyof DB & string)[];
  /** The batch is in log order and never empty. */
  apply(trx: Transaction<DB>, batch: Recorded<E>[]): Promise<void>;
  /** Removes all that `apply` has written. */
  reset(trx: Transaction<DB>): Promise<void>;
  /** For a projection that does part of its work in later steps. A rebuild isn't complete while this is true. */
  isUnsettled?(db: Kysely<DB>): Promise<boolean>;
  /** Takes the next of those steps. */
  settle?(trx: Transaction<DB>): Promise<void>;
}

/** Resolves to the number of events that the follower wanted. */
export async function applyRange<DB, E>(
  trx: Transaction<DB>,
  log: EventLog,
  follower: Follower<DB, E>,
  after: number,
  through: number,
): Promise<number> {
  const batch = await log.readRange<DB, E>(trx, after, through, follower);
  if (batch.length > 0) await follower.apply(trx, batch);
  return batch.length;
}

/**
 * Applies each event exactly once, however many workers call this, and resolves to how many this call applied.
 * It stops at the head as it was at the start, so a busy log can't hold a worker for ever.
 * Rows of a later version are left to the workers that have it.
 */
export async function catchUp<DB, E>(
  db: Kysely<DB>,
  log: EventLog,
  follower: Follower<DB, E>,
  options: CatchUpOptions = {},
): Promise<number> {
  const start = await readCheckpoint(db, follower.name, follower);
  if (start.position >= start.head) return 0;
  return runBatches(db, start, options, (size) =>
    db.transaction().execute(async (trx) => {
      const { version, position, head } = await readCheckpoint(trx, follower.name, { lock: true });
      const through = Math.min(head, position + size);
      if (through <= position || version > follower.version)
        return { position, head, handled: 0, done: true };

      return blamingEvents(position, through, async () => {
        const handled = await applyRange(trx, log, follower, position, through);
        await moveCheckpoint(trx, follower.name, position, through);
        return { position: through, head, handled, done: through >= start.head };
      });
    }),
  );
}
