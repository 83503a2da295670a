import { sql, type Kysely } from 'kysely';
import { FIRST_HELD } from './held-events';
import { REBUILD_PREFIX } from './rebuild';

const MOST_STREAMS_LISTED = 20;

interface Failure {
  position: number;
  error: string;
}

export interface FollowerStatus {
  name: string;
  version: number;
  position: number;
  /** How many events the log is ahead. */
  lag: number;
  halt: Failure | null;
  rebuild: { version: number; position: number; halt: Failure | null } | null;
  /** How many of a reactor's streams wait behind an event that failed. */
  heldStreams: number;
  /** Those that have waited longest. */
  held: (Failure & { stream: string; attempts: number; events: number })[];
}

const haltOf = (table: string) =>
  sql.raw(`case when ${table}.halt_error is not null then
    json_build_object('position', ${table}.halt_position, 'error', ${table}.halt_error) end`);

export async function followerStatus<DB>(db: Kysely<DB>): Promise<FollowerStatus[]> {
  const { rows } = await sql<{ status: FollowerStatus }>`
    with failed as (select * from (${sql.raw(FIRST_HELD)}) as held where error is not null)
    select to_json(status) as status from (
      select own.name, own.version, own.position, (select position from event_counter) - own.position as lag,
        ${haltOf('own')} as halt,
        case when rebuild.name is not null then
          json_build_object('version', rebuild.version, 'position', rebuild.position, 'halt', ${haltOf('rebuild')})
        end as rebuild,
        (select count(*) from failed where reactor = own.name) as "heldStreams",
        array(
          select json_build_object('stream', stream, 'position', position, 'error', error, 'attempts', attempts,
            'events', (select count(*) from held_events where (reactor, stream) = (failed.reactor, failed.stream)))
          from failed where reactor = own.name order by position limit ${MOST_STREAMS_LISTED}
        ) as held
      from checkpoints as own left join checkpoints as rebuild on rebuild.name = ${REBUILD_PREFIX} || own.name
      where not starts_with(own.name, ${REBUILD_PREFIX})
    ) as status order by name`.execute(db);
  return rows.map(({ status }) => status);
}
