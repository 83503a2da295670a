import { sql } from 'kysely';
import type { Database } from '../platform/database';

/** The roles in a league, or on the site when it is null, of those who are not suspended. */
export const staffOf = (db: Database, league: string | null) =>
  db
    .selectFrom('grants')
    .select(['person', 'role'])
    .where('league', 'is not distinct from', league)
    .where(
      sql<boolean>`person not in (select person from suspensions where until is null or until > ${Date.now()})`,
    )
    .execute();
