import type { RulesetChanges, TournamentPlan } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import type { Json, Tables } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';

/** Once its season has started, a division is a tournament. */
export interface Division {
  name: string;
  tournament?: string;
}

declare module '../platform/database' {
  interface Tables {
    seasons: {
      id: string;
      league: string;
      name: string;
      /** The season whose results place its teams. */
      follows: string | null;
      promoted: number;
      /** The top one first. */
      divisions: Json<Division[]>;
      /** These two are what the divisions start with. From then on each tournament has its own. */
      plan: Json<TournamentPlan>;
      rules: Json<RulesetChanges>;
      keeps_silent: boolean;
      created_at: number;
      /** Null for a draft. */
      started_at: number | null;
    };
    season_teams: {
      season: string;
      team: string;
      /** Its captain's answer. */
      plays: boolean | null;
      /** Set by an organiser. 0 leaves it out. */
      division: number | null;
    };
  }
}

export type SeasonRow = Selectable<Tables['seasons']>;

export const seasonsMigrations: Migrations = {
  '463-seasons': statements(
    `create table seasons (
      id uuid primary key, league uuid not null references leagues, name text not null, follows uuid references seasons,
      promoted integer not null, divisions json not null, plan json not null, rules json not null,
      keeps_silent boolean not null, created_at bigint not null, started_at bigint)`,
    'create index on seasons (league, created_at)',
    'create unique index on seasons (league) where started_at is null',
    `create table season_teams (
      season uuid not null references seasons on delete cascade, team uuid not null references teams on delete cascade,
      plays boolean, division integer, primary key (season, team))`,
  ),
};
