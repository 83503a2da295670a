import type { RulesetChanges } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import type { Json, Tables } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    tournaments: {
      id: string;
      league: string;
      name: string;
      name_key: string;
      description: string;
      rules: Json<RulesetChanges>;
      created_at: number;
    };
    correction_notes: { id: string; tournament: string; author: string | null; text: string };
    /** `teams` keeps a link from passing to other teams when a match is reseated. */
    voice_links: { tournament: string; match: number; teams: string; url: string };
    /** Each match as a calendar feed last gave it. */
    calendar_entries: {
      tournament: string;
      match: number;
      digest: string;
      sequence: number;
      starts_at: number;
      changed_at: number;
    };
  }
}

export type TournamentRow = Selectable<Tables['tournaments']>;
export type CalendarRow = Tables['calendar_entries'];

/** `040-leagues` creates the first of these tables. */
export const tournamentsMigrations: Migrations = {
  '102-match-deadline-tasks': statements(
    `insert into tasks (kind, key, due_at)
      select 'match-deadlines', tournament, due_at from tournament_alarms where due_at is not null`,
    'drop table tournament_alarms',
  ),
  '250-calendar-entries': statements(
    `create table calendar_entries (
      tournament uuid not null references tournaments, match integer not null, digest text not null,
      sequence integer not null, starts_at bigint not null, changed_at bigint not null,
      primary key (tournament, match))`,
  ),
};
