// A rebuild fills copies of a projection's tables, under a checkpoint of its own, while the real ones go on following
// the log. All its state is in the database, so any worker can take the next batch, also after a crash.
import { sql, type Kysely, type Transaction } from 'kysely';
import { blamingEvents, runBatches, type Advanced, type CatchUpOptions } from './batches';
import { findCheckpoint, moveCheckpoint, readCheckpoint } from './checkpoints';
import type { EventLog } from './event-log';
import { applyRange, type Follower } from './follower';
import { ShadowTables } from './shadow-tables';

export const REBUILD_PREFIX = 'rebuild:';

/** Names both the checkpoint of a projection's rebuild and the schema of its tables. */
export const rebuildNameOf = ({ name }: { name: string }): string => `${REBUILD_PREFIX}${name}`;

const shadowOf = <DB, E>(trx: Transaction<DB>, follower: Follower<DB, E>) =>
  new ShadowTables(trx, rebuildNameOf(follower), follower.tables);

async function setCheckpoint<DB>(trx: Transaction<DB>, name: string, version: number, position: number) {
  await sql`
    insert into checkpoints (name, version, position) values (${name}, ${version}, ${position})
    on conflict (name) do update set version = excluded.version, position = excluded.position,
      moves = checkpoints.moves + 1, halt_error = null, halt_position = null`.execute(trx);
}

async function startOver<DB, E>(trx: Transaction<DB>, follower: Follower<DB, E>): Promise<void> {
  await setCheckpoint(trx, rebuildNameOf(follower), follower.version, 0);
  await shadowOf(trx, follower).create();
}

/** Starts a rebuild from zero at this program's version, even if the stored one is later. */
export function requestRebuild<DB, E>(db: Kysely<DB>, follower: Follower<DB, E>): Promise<void> {
  return db.transaction().execute((trx) => startOver(trx, follower));
}

/** Readers see the old rows until this commits, and the new ones from then on. */
async function swap<DB, E>(trx: Transaction<DB>, log: EventLog, follower: Follower<DB, E>, reached: number) {
  const shadow = shadowOf(trx, follower);
  // The real tables may have got further meanwhile, and must not step back.
  const real = await readCheckpoint(trx, follower.name, { lock: true });
  const position = Math.max(reached, real.position);
  const handled = await shadow.inPlaceOfReal(() => applyRange(trx, log, follower, reached, position));

  await follower.reset(trx);
  await shadow.copyToReal();
  await shadow.drop();
  await setCheckpoint(trx, follower.name, follower.version, position);
  await sql`delete from checkpoints where name = ${rebuildNameOf(follower)}`.execute(trx);
  return { position, head: position, handled, done: true };
}

async function advance<DB, E>(
  trx: Transaction<DB>,
  log: EventLog,
  follower: Follower<DB, E>,
  size: number,
): Promise<Advanced> {
  const checkpoint = await findCheckpoint(trx, rebuildNameOf(follower), { lock: true });
  if (!checkpoint || checkpoint.version > follower.version) {
    const { position, head } = await readCheckpoint(trx, follower.name, follower);
    return { position, head, handled: 0, done: true };
  }
  const { name, version, position, head } = checkpoint;
  const shadow = shadowOf(trx, follower);
  if (version < follower.version || !(await shadow.areUsable())) {
    await startOver(trx, follower);
    return { position: 0, head, handled: 0, done: false };
  }

  const through = Math.max(position, Math.min(head, position + size));
  return blamingEvents(position, through, async () => {
    const { handled, isComplete } = await shadow.inPlaceOfReal(async () => {
      const handled = await applyRange(trx, log, follower, position, through);
      if (through < head) return { handled, isComplete: false };
      if (!(await follower.isUnsettled?.(trx))) return { handled, isComplete: true };
      await follower.settle?.(trx);
      return { handled, isComplete: false };
    });
    if (isComplete) {
      const swapped = await swap(trx, log, follower, through);
      return { ...swapped, handled: handled + swapped.handled };
    }
    await moveCheckpoint(trx, name, position, through);
    return { position: through, head, handled, done: false };
  });
}

/**
 * Works on the projection's rebuild until it is complete, sharing the batches with any other worker. It starts one if the
 * stored rows are of an earlier version. Resolves to how many events this call applied.
 */
export async function continueRebuild<DB, E>(
  db: Kysely<DB>,
  log: EventLog,
  follower: Follower<DB, E>,
  options: CatchUpOptions = {},
): Promise<number> {
  // The lock waits for a swap that is under way, which would otherwise be followed by a second rebuild.
  await sql`
    insert into checkpoints (name, version, position)
    select ${rebuildNameOf(follower)}, ${follower.version}, 0 from checkpoints
    where name = ${follower.name} and version < ${follower.version} for share
    on conflict do nothing`.execute(db);
  const start = await findCheckpoint(db, rebuildNameOf(follower));
  if (!start) return 0;
  return runBatches(db, start, options, (size) =>
    db.transaction().execute((trx) => advance(trx, log, follower, size)),
  );
}
