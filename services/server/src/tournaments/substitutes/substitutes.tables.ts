import type { Tables } from '../../platform/database';
import { statements, type Migrations } from '../../platform/migrations';

declare module '../../platform/database' {
  interface Tables {
    /** A team's request for someone from the pool. It has a `person` once someone has accepted. */
    substitutes: {
      id: string;
      league: string;
      tournament: string;
      match: number;
      team: string;
      /** Numbers a team's requests in a match, so that two made at once are one. */
      slot: number;
      note: string;
      asked_by: string;
      person: string | null;
      created_at: number;
    };
  }
}

export type SubstituteRow = Tables['substitutes'];

export const substitutesMigrations: Migrations = {
  '462-substitutes': statements(
    `create table substitutes (
      id uuid primary key, league uuid not null references leagues,
      tournament uuid not null references tournaments on delete cascade, match integer not null,
      team uuid not null references teams on delete cascade, slot integer not null, note text not null,
      asked_by uuid not null references people, person uuid references people, created_at bigint not null,
      unique (tournament, match, team, slot), unique (person, tournament, match))`,
    'create index on substitutes (league) where person is null',
  ),
};
