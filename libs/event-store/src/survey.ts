import { CompiledQuery, type Kysely } from 'kysely';
import type { Interest } from './event-log';
import { FIRST_HELD } from './held-events';
import { REBUILD_PREFIX } from './rebuild';

/** A follower that is further behind than this catches up in batches, whatever it wants. */
const MOST_EVENTS_SURVEYED = 20_000;

// One statement has one snapshot, so the head and the events agree. A checkpoint that has moved since is left alone.
const SURVEY = `
  with followers as (
    select wanted.*, checkpoints.version as stored, position, halt_position, (select position from event_counter) as head
    from json_to_recordset($1) as wanted (name text, version integer, categories text[], types text[])
      left join checkpoints using (name)
  ), near as (
    select * from followers
    where version >= stored and halt_position is null and head - position between 1 and ${MOST_EVENTS_SURVEYED}
  ), news as (
    select split_part(stream, ':', 1) as category, type, max(position) as latest from events
    where position > (select min(position) from near) and position <= (select max(head) from near) group by 1, 2
  ), idle as (
    select name, head from checkpoints join near using (name, position)
    where checkpoints.version = stored and not exists (
      select from news where latest > near.position and category = any(categories) and (types is null or type = any(types))
    ) for update of checkpoints skip locked
  ), moved as (
    update checkpoints set position = head, moves = moves + 1 from idle where checkpoints.name = idle.name
    returning idle.name, set_config('synchronous_commit', 'off', true)
  )
  select name from followers
  where stored is null or (version >= stored and position <> head and name not in (select name from moved))
    or name in (select reactor from (${FIRST_HELD}) as held where retry_at <= now())
  union all
  select '${REBUILD_PREFIX}' || name from followers
  where version > stored or exists (
    select from checkpoints as rebuild
    where rebuild.name = '${REBUILD_PREFIX}' || followers.name and rebuild.version <= followers.version
  )`;

/**
 * Most followers want none of the newest events, and a transaction for each would cost as much as the moves do.
 * This takes all of those to the head at once, and names the ones that have work, and the rebuilds that have.
 */
export async function surveyFollowers<DB>(
  db: Kysely<DB>,
  followers: readonly (Interest & { name: string; version?: number })[],
): Promise<string[]> {
  const wanted = followers.map(({ name, version = 1, categories, types }) => ({
    name,
    version,
    categories,
    types,
  }));
  const { rows } = await db.executeQuery<{ name: string }>(
    CompiledQuery.raw(SURVEY, [JSON.stringify(wanted)]),
  );
  return rows.map(({ name }) => name);
}
