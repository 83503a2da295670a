import { sql, type Expression, type RawBuilder } from 'kysely';

/** A condition on `reports`: they had no part in it, and play with neither its reporter nor the one reported. */
export const isNoParty = (reader: string | Expression<string>): RawBuilder<boolean> => sql`(
  ${reader}::uuid <> all(reports.parties) and not exists (
    select from team_members own join team_members mate using (team)
    where own.person = ${reader}::uuid and own.league::text = reports.scope
      and mate.person in (reports.person, reports.reporter)))`;
