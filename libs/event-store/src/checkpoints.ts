import { sql, type Kysely } from 'kysely';
import { messageOf } from './database-errors';

export interface FollowerStatus {
  name: string;
  position: number;
  /** How many events the log is ahead. */
  lag: number;
  halt: { position: number; error: string } | null;
}

export interface Checkpoint {
  position: number;
  head: number;
  halted: boolean;
}

export class FollowerHalted extends Error {
  override name = 'FollowerHalted';

  constructor(
    readonly follower: string,
    readonly position: number,
    cause: unknown,
  ) {
    super(`"${follower}" halted at event ${position}: ${messageOf(cause)}`, { cause });
  }
}

interface Row {
  name: string;
  position: string;
  head: string;
  failing: string | null;
  error: string | null;
}

const SELECT_CHECKPOINTS = sql`
  select name, position, (select position from event_counter) as head, halt_position as failing, halt_error as error
  from checkpoints`;

/** Creates the checkpoint on first use. With `lock`, `db` is a transaction and holds the row until it ends. */
export async function readCheckpoint<DB>(
  db: Kysely<DB>,
  name: string,
  { lock = false } = {},
): Promise<Checkpoint> {
  const query = sql<Row>`${SELECT_CHECKPOINTS} where name = ${name} ${lock ? sql`for update` : sql``}`;
  const [row] = (await query.execute(db)).rows;
  if (row) return { position: Number(row.position), head: Number(row.head), halted: row.failing !== null };
  await sql`insert into checkpoints (name, position) values (${name}, 0) on conflict do nothing`.execute(db);
  return readCheckpoint(db, name, { lock });
}

/**
 * The commit doesn't wait for the disk. A crash then loses the checkpoint together with the rows that it covers,
 * the follower does that work again, and meanwhile the disk is left to the moves.
 */
export async function moveCheckpoint<DB>(
  db: Kysely<DB>,
  name: string,
  from: number,
  to: number,
): Promise<void> {
  await sql`
    update checkpoints set position = ${to}, halt_error = null, halt_position = null
    where name = ${name} and position = ${from}
    returning set_config('synchronous_commit', 'off', true)`.execute(db);
}

/** Records nothing if another worker has meanwhile got past the event, or a rebuild has gone back from it. */
export async function halt<DB>(
  db: Kysely<DB>,
  name: string,
  position: number,
  cause: unknown,
): Promise<never> {
  const error = messageOf(cause).replaceAll('\0', '');
  await sql`
    update checkpoints set halt_error = ${error}, halt_position = ${position}
    where name = ${name} and position = ${position - 1}`.execute(db);
  throw new FollowerHalted(name, position, cause);
}

export async function followerStatus<DB>(db: Kysely<DB>): Promise<FollowerStatus[]> {
  const { rows } = await sql<Row>`${SELECT_CHECKPOINTS} order by name`.execute(db);
  return rows.map(({ name, position, head, failing, error }) => ({
    name,
    position: Number(position),
    lag: Number(head) - Number(position),
    halt: error === null ? null : { position: Number(failing), error },
  }));
}
