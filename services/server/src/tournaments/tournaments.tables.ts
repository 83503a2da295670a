import type { RulesetChanges } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import type { LeagueRow } from '../leagues/leagues.tables';
import type { Json, Tables } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';
import { scheduling } from '../platform/tasks/tasks';
import type { Outline } from './sheets/outline';
import type { SheetMatch } from './sheets/sheet-match';
import type { SheetStandings } from './sheets/sheet-standings';

declare module '../platform/database' {
  interface Tables {
    tournaments: {
      id: string;
      league: string;
      name: string;
      name_key: string;
      description: string;
      rules: Json<RulesetChanges>;
      /** It is run from the pages of a games night. */
      night: boolean;
      created_at: number;
    };
    correction_notes: { id: string; tournament: string; author: string | null; text: string };
    /** `teams` keeps a link from passing to other teams when a match is reseated. */
    voice_links: { tournament: string; match: number; teams: string; url: string };
    /** These three hold a tournament's sheet. `version` is that of its stream. */
    tournament_outlines: { tournament: string; version: number; in_play: boolean; outline: Json<Outline> };
    fixtures: { tournament: string; number: number; body: Json<SheetMatch> };
    standings: { tournament: string; number: number; body: Json<SheetStandings> };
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

/** What the tables hold of a tournament. The rest is in its stream. */
export interface StoredTournament {
  league: LeagueRow;
  row: TournamentRow;
}

export type CalendarRow = Tables['calendar_entries'];

/** `040-leagues` creates the first of these tables. */
export const tournamentsMigrations: Migrations = {
  '102-match-deadline-tasks': statements(
    scheduling(
      'match-deadlines',
      'select tournament, due_at from tournament_alarms where due_at is not null',
    ),
    'drop table tournament_alarms',
  ),
  '250-calendar-entries': statements(
    `create table calendar_entries (
      tournament uuid not null references tournaments, match integer not null, digest text not null,
      sequence integer not null, starts_at bigint not null, changed_at bigint not null,
      primary key (tournament, match))`,
  ),
  '300-tournament-sheets': statements(
    `create table tournament_outlines (
      tournament uuid primary key, version integer not null, in_play boolean not null, outline json not null)`,
    ...['fixtures', 'standings'].map(
      (table) => `create table ${table} (
        tournament uuid not null, number integer not null, body json not null, primary key (tournament, number))`,
    ),
  ),
  '480-night-tournaments': statements(
    'alter table tournaments add column night boolean not null default false',
  ),
};
