import type { RulesetChanges } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import type { Json, Tables } from '../platform/database';
import type { Migrations } from '../platform/migrations';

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
    /** When a tournament's deadlines next need a look, as of the event at `position`. */
    tournament_alarms: { tournament: string; due_at: number | null; position: number };
    correction_notes: { id: string; tournament: string; author: string | null; text: string };
    /** `teams` keeps a link from passing to other teams when a match is reseated. */
    voice_links: { tournament: string; match: number; teams: string; url: string };
  }
}

export type TournamentRow = Selectable<Tables['tournaments']>;

/** `040-leagues` creates the first of these tables. */
export const tournamentsMigrations: Migrations = {};
