import { sql, type RawBuilder } from 'kysely';

/**
 * The rows of these streams, to select from. Each stream is looked up by itself: given a list, Postgres reads the whole
 * log whenever it has no statistics for it, as after a restore.
 */
export const eventsOf = (streams: Iterable<string>): RawBuilder<unknown> => sql`(
  select found.* from unnest(${[...new Set(streams)]}::text[]) as wanted (name),
    lateral (select * from events where stream = wanted.name offset 0) as found
) as events`;
