import { sql, type Kysely } from 'kysely';
import { REBUILD_PREFIX } from './rebuild';

const FROZEN_AFTER_SECONDS = 8;

export interface Stall {
  follower: string;
  /** The wait has lasted longer than any work between two statements does. */
  isFrozen: boolean;
}

/** The followers whose checkpoint is locked by a transaction in which Postgres waits for the worker. */
export async function findStalls<DB>(db: Kysely<DB>): Promise<Stall[]> {
  const { rows } = await sql<Stall>`
    select replace(name, ${REBUILD_PREFIX}, '') as follower,
      state_change < clock_timestamp() - make_interval(secs => ${FROZEN_AFTER_SECONDS}) as "isFrozen"
    from checkpoints join pg_stat_get_activity(null) on backend_xid = checkpoints.xmax
    where wait_event_type = 'Client' and pid <> pg_backend_pid()`.execute(db);
  return rows;
}
