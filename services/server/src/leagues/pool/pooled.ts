import { sql } from 'kysely';
import { bansIn } from '../../access/sanctions';
import type { Database, Trx } from '../../platform/database';

/** Those in a pool. Whoever has got a team in some other way, by a sign-up or a merger, is in it no longer. */
export const pooled = (db: Database | Trx) =>
  db
    .selectFrom('pool_members')
    .selectAll()
    .where(
      sql<boolean>`not exists (
        select from team_members member
        where member.person = pool_members.person and member.league = pool_members.league)`,
    );

/** Those who may be asked to play a single match. */
export const willingSubstitutes = (db: Database | Trx, league: string) =>
  pooled(db)
    .where('league', '=', league)
    .where('approved', '=', true)
    .where('wish', '<>', 'team')
    .where('person', 'not in', bansIn(db, league).select('person'));
