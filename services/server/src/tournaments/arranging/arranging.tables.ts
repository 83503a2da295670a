import type { Availability } from '@tradecraft/contracts';
import type { Json } from '../../platform/database';
import { type Migrations, statements } from '../../platform/migrations';

declare module '../../platform/database' {
  interface Tables {
    availability: {
      person: string;
      time_zone: string;
      weekly: Json<Availability['weekly']>;
      away: Json<Availability['away']>;
    };
    /** `teams` keeps a thread from passing to other teams when a match is reseated. `team` is null for staff. */
    thread_messages: {
      id: string;
      tournament: string;
      match: number;
      teams: string;
      at: number;
      author: string;
      team: string | null;
      text: string;
    };
    attendance: { tournament: string; match: number; starts_at: number; person: string; can: boolean };
  }
}

export const arrangingMigrations: Migrations = {
  '440-arranging': statements(
    'create table availability (person uuid primary key, time_zone text not null, weekly json not null, away json not null)',
    `create table thread_messages (
      id uuid primary key, tournament uuid not null references tournaments, match integer not null, teams text not null,
      at bigint not null, author uuid not null, team uuid, text text not null)`,
    'create index on thread_messages (tournament, match, at)',
    `create table attendance (
      tournament uuid not null references tournaments, match integer not null, starts_at bigint not null,
      person uuid not null, can boolean not null, primary key (tournament, match, starts_at, person))`,
  ),
};
