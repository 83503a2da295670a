import { sql, type Kysely } from 'kysely';
import { messageOf } from './database-errors';
import type { EventPlace } from './event-log';

const LONGEST_WAIT_SECONDS = 300;

/** The event that each held stream is waiting on. */
export const FIRST_HELD =
  'select distinct on (reactor, stream) * from held_events order by reactor, stream, position';

/** The events that one reactor has yet to answer, although its checkpoint has passed them. */
export class HeldEvents<DB> {
  constructor(
    private readonly db: Kysely<DB>,
    private readonly reactor: string,
  ) {}

  async streams(): Promise<Set<string>> {
    const query = sql<{
      stream: string;
    }>`select distinct stream from held_events where reactor = ${this.reactor}`;
    return new Set((await query.execute(this.db)).rows.map(({ stream }) => stream));
  }

  /** All events of the streams whose turn has come, in log order. */
  async due(): Promise<EventPlace[]> {
    const { rows } = await sql<{ stream: string; position: string }>`
      select stream, position from held_events
      where reactor = ${this.reactor} and (reactor, stream) in (
        select reactor, stream from (${sql.raw(FIRST_HELD)}) as held where retry_at <= now())
      order by position`.execute(this.db);
    return rows.map(({ stream, position }) => ({ stream, position: Number(position) }));
  }

  async hold({ stream, position }: EventPlace): Promise<void> {
    await sql`
      insert into held_events (reactor, stream, position) values (${this.reactor}, ${stream}, ${position})
      on conflict do nothing`.execute(this.db);
  }

  /** The wait starts at a second, and doubles with each failure. */
  async noteFailure(place: EventPlace, cause: unknown): Promise<void> {
    await sql`
      update held_events set attempts = attempts + 1, error = ${messageOf(cause)},
        retry_at = now() + make_interval(secs => least(2 ^ least(attempts, 30), ${LONGEST_WAIT_SECONDS}))
      where ${this.rowOf(place)}`.execute(this.db);
  }

  async release(place: EventPlace): Promise<void> {
    await sql`delete from held_events where ${this.rowOf(place)}`.execute(this.db);
  }

  private rowOf({ stream, position }: EventPlace) {
    return sql`reactor = ${this.reactor} and stream = ${stream} and position = ${position}`;
  }
}

/** Ends the wait of every held stream. */
export async function retryHeldNow<DB>(db: Kysely<DB>): Promise<void> {
  await sql`update held_events set retry_at = now() where retry_at > now()`.execute(db);
}

/** When the first held stream is due another try, by this process's clock. */
export async function nextRetryAt<DB>(db: Kysely<DB>): Promise<number> {
  const { rows } = await sql<{ seconds: number | null }>`
    select date_part('epoch', min(retry_at)) - date_part('epoch', now()) as seconds
    from (${sql.raw(FIRST_HELD)}) as held`.execute(db);
  return Date.now() + 1000 * (rows[0]?.seconds ?? Infinity);
}
