import { CompiledQuery, sql, type Kysely } from 'kysely';
import { randomBytes, randomUUID } from 'node:crypto';
import type { Pool } from 'pg';
import { eventsOf } from './events-of';
import { GroupCommit } from './group-commit';
import { Listeners } from './listeners';
import type { Append, AppendOutcome, LogEvent, Recorded } from './recorded';
import { mapInSlices } from './slices';
import { isStreamName, serialise } from './storable';
import { Schemas, type Upcasters } from './upcasting';

/** Which events a follower wants. */
export interface Interest {
  categories: readonly string[];
  types?: readonly string[];
}

interface Row {
  position: string;
  stream: string;
  version: number;
  schema: number;
  json: string;
  actor: string | null;
  command: string;
  at: number;
}

const IN_RANGE = `
  where position > $1 and position <= $2
    and split_part(stream, ':', 1) = any($3) and ($4::text[] is null or type = any($4))
  order by position`;

/** Where an event stands, known without decoding it. */
export type EventPlace = Pick<Recorded<unknown>, 'stream' | 'position'>;

const COLUMNS = `position, stream, version, schema_version as schema, data::text as json, actor, command_id as command,
  round(date_part('epoch', recorded_at) * 1000) as at`;

const SELECT_EVENTS = `select ${COLUMNS} from events`;

/** Together they fill two pages of the table, and each is small enough to stay in its row. */
const TRIAL_EVENTS = { count: 16, bytes: 500 };

const SELECT_STREAM = `${SELECT_EVENTS} where stream = $1 and version > $2 order by version`;

export class EventLog {
  private readonly schemas: Schemas;
  private readonly commits: GroupCommit;
  private readonly appended = new Listeners<[streams: string[]]>();
  private readonly failed = new Listeners<[error: unknown]>();

  /** `origin` names this process in its notifications, so that it can ignore its own. */
  constructor(
    private readonly pool: Pool,
    { origin, upcasters = {} }: { origin: string; upcasters?: Upcasters },
  ) {
    this.schemas = new Schemas(upcasters);
    this.commits = new GroupCommit(
      pool,
      origin,
      (streams) => this.appended.tell(streams),
      (error) => this.failed.tell(error),
    );
  }

  /** Resolves after the commit. If it rejects because the connection broke, the events may have been stored. */
  async append<E extends LogEvent>(append: Append<E>): Promise<AppendOutcome> {
    return await this.commits.add(append.stream, serialise(append, this.schemas));
  }

  async readStream<E>(stream: string, afterVersion = 0): Promise<Recorded<E>[]> {
    if (!isStreamName(stream)) return [];
    const { rows } = await this.pool.query<Row>(SELECT_STREAM, [stream, afterVersion]);
    return rows.map((row) => this.decode<E>(row));
  }

  /** The same through the given handle, for a projection. */
  async readStreamIn<DB, E>(db: Kysely<DB>, stream: string, afterVersion: number): Promise<Recorded<E>[]> {
    const { rows } = await db.executeQuery<Row>(CompiledQuery.raw(SELECT_STREAM, [stream, afterVersion]));
    return mapInSlices(rows, (row) => this.decode<E>(row));
  }

  /** Reads through the given handle, because on the embedded database the pool waits for any open transaction. */
  async readRange<DB, E>(db: Kysely<DB>, after: number, through: number, interest: Interest) {
    const { rows } = await db.executeQuery<Row>(
      CompiledQuery.raw(`${SELECT_EVENTS} ${IN_RANGE}`, [
        after,
        through,
        interest.categories,
        interest.types ?? null,
      ]),
    );
    return mapInSlices(rows, (row) => this.decode<E>(row));
  }

  /** What `readRange` would give, but only the places, so it works where an event can't be upcast. */
  async placesInRange<DB>(
    db: Kysely<DB>,
    after: number,
    through: number,
    interest: Interest,
  ): Promise<EventPlace[]> {
    const values = [after, through, interest.categories, interest.types ?? null];
    const { rows } = await db.executeQuery<Pick<Row, 'stream' | 'position'>>(
      CompiledQuery.raw(`select stream, position from events ${IN_RANGE}`, values),
    );
    return rows.map(({ stream, position }) => ({ stream, position: Number(position) }));
  }

  /** The events of several streams, or only those of some types, up to a position and in log order. */
  async readStreams<DB, E>(
    db: Kysely<DB>,
    streams: readonly string[],
    through: number,
    types?: readonly string[],
  ) {
    const { rows } = await sql<Row>`
      select ${sql.raw(COLUMNS)} from ${eventsOf(streams)}
      where position <= ${through} and ${types ? sql`type = any(${types})` : sql`true`} order by position`.execute(
      db,
    );
    return mapInSlices(rows, (row) => this.decode<E>(row));
  }

  /** A stream as it stood at a position of the log, through the given handle. A rebuild therefore reads the same. */
  async readHistory<DB, E>(db: Kysely<DB>, stream: string, through: number): Promise<E[]> {
    const { rows } = await db.executeQuery<Row>(
      CompiledQuery.raw(`${SELECT_EVENTS} where stream = $1 and position <= $2 order by version`, [
        stream,
        through,
      ]),
    );
    return rows.map((row) => this.decode<E>(row).event);
  }

  /** 0 for a stream with no events. */
  async versionOf(stream: string): Promise<number> {
    if (!isStreamName(stream)) return 0;
    const { rows } = await this.pool.query<{ version: number }>(
      'select version from events where stream = $1 order by version desc limit 1',
      [stream],
    );
    return rows[0]?.version ?? 0;
  }

  /** The position of the last committed event. */
  async head(): Promise<number> {
    const { rows } = await this.pool.query<{ position: string }>('select position from event_counter');
    return Number(rows[0]?.position);
  }

  /** Tells of this process's own commits. Those of others arrive on `APPENDED_CHANNEL`. */
  onAppended(listener: (streams: string[]) => void): () => void {
    return this.appended.add(listener);
  }

  /** Tells of appends that failed through no fault of their events. */
  onFailed(listener: (error: unknown) => void): () => void {
    return this.failed.add(listener);
  }

  /** Makes an append that needs new room on the disk, and rolls it back. It rejects as a real one would. */
  async tryAppending(): Promise<void> {
    const events = Array.from({ length: TRIAL_EVENTS.count }, () => ({
      type: 'trial',
      filler: randomBytes(TRIAL_EVENTS.bytes).toString('hex'),
    }));
    const id = randomUUID();
    const append = { stream: `trial:${id}`, expectedVersion: 0, events, commandId: id, actor: null };
    const client = await this.pool.connect();
    try {
      await client.query('begin');
      await client.query(`select append_events($1, '[]')`, [`[${serialise(append, this.schemas)}]`]);
      await client.query('rollback');
      client.release();
    } catch (error) {
      // Closing rolls back, and the next trial gets a session with the database's latest settings.
      client.release(true);
      throw error;
    }
  }

  /** Resolves when no append is waiting or running. */
  drain(): Promise<void> {
    return this.commits.drain();
  }

  private decode<E>(row: Row): Recorded<E> {
    return {
      position: Number(row.position),
      stream: row.stream,
      version: row.version,
      event: this.schemas.upcast(JSON.parse(row.json) as LogEvent, row.schema) as E,
      actor: row.actor,
      commandId: row.command,
      recordedAt: row.at,
    };
  }
}
