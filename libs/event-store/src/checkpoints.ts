import { sql, type Kysely } from 'kysely';
import { messageOf } from './database-errors';

export interface Checkpoint {
  name: string;
  /** Of the projection that wrote the rows. */
  version: number;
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

interface ReadOptions {
  /** `db` is a transaction, and holds the row until it ends. */
  lock?: boolean;
}

export async function findCheckpoint<DB>(
  db: Kysely<DB>,
  name: string,
  { lock = false }: ReadOptions = {},
): Promise<Checkpoint | undefined> {
  const { rows } = await sql<Checkpoint>`
    select name, version, position, (select position from event_counter) as head, halt_position is not null as halted
    from checkpoints where name = ${name} ${lock ? sql`for update` : sql``}`.execute(db);
  return rows.map((row) => ({ ...row, position: Number(row.position), head: Number(row.head) }))[0];
}

/** Creates the checkpoint on first use, with that version and at that point of the log. */
export async function readCheckpoint<DB>(
  db: Kysely<DB>,
  name: string,
  options: ReadOptions & { version?: number; startsAt?: 'zero' | 'head' } = {},
): Promise<Checkpoint> {
  const found = await findCheckpoint(db, name, options);
  if (found) return found;
  await sql`
    insert into checkpoints (name, version, position)
    select ${name}, ${options.version ?? 1}, ${options.startsAt === 'head' ? sql`position` : sql`0`} from event_counter
    on conflict do nothing`.execute(db);
  return readCheckpoint(db, name, options);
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
    update checkpoints set position = ${to}, moves = moves + 1, halt_error = null, halt_position = null
    where name = ${name} and position = ${from}
    returning set_config('synchronous_commit', 'off', true)`.execute(db);
}

/** Records nothing if another worker has meanwhile got past the event, or a rebuild has gone back from it. */
export async function halt<DB>(
  db: Kysely<DB>,
  name: string,
  { after, through }: { after: number; through: number },
  cause: unknown,
): Promise<never> {
  await sql`
    update checkpoints set halt_error = ${messageOf(cause)}, halt_position = ${through}
    where name = ${name} and position = ${after}`.execute(db);
  throw new FollowerHalted(name, through, cause);
}
