import { sql } from 'kysely';
import type { LeagueFacts } from '../access/access.ports';

export class StoredLeagues implements LeagueFacts {
  all = () => sql<string>`select id from leagues`;
  private = () => sql<string>`select id from leagues where visibility = 'private'`;
  playedInBy = (person: string) => sql<string>`
    select league from team_members where person = ${person}
    union all select league from pool_members where person = ${person} and approved`;
}
