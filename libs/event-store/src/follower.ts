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
}

/** Applies each event exactly once, however many workers call this. Resolves to how many this call applied. */
export function catchUp<DB, E>(
  db: Kysely<DB>,
  log: EventLog,
  follower: Follower<DB, E>,
  options: CatchUpOptions = {},
): Promise<number> {
  return runBatches(db, follower.name, options, (size) =>
    db.transaction().execute(async (trx) => {
      const { position, head } = await readCheckpoint(trx, follower.name, { lock: true });
      const through = Math.min(head, position + size);
      if (through <= position) return { position, head, handled: 0 };

      return blamingEvents(position, through, async () => {
        const batch = await log.readRange<DB, E>(trx, position, through, follower);
        if (batch.length > 0) await follower.apply(trx, batch);
        await moveCheckpoint(trx, follower.name, position, through);
        return { position: through, head, handled: batch.length };
      });
    }),
  );
}

/** Other workers may go on meanwhile: each batch starts from the locked checkpoint, so they simply share the work. */
export async function rebuild<DB, E>(
  db: Kysely<DB>,
  log: EventLog,
  follower: Follower<DB, E>,
  options: CatchUpOptions = {},
): Promise<number> {
  await db.transaction().execute(async (trx) => {
    const { position } = await readCheckpoint(trx, follower.name, { lock: true });
    await follower.reset(trx);
    await moveCheckpoint(trx, follower.name, position, 0);
  });
  return catchUp(db, log, follower, options);
}
