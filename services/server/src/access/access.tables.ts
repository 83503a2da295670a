import type { Grant } from '@tradecraft/contracts';
import { statements, type Migrations } from '../platform/migrations';

// `010-people` and `050-moderation` create the first three.
declare module '../platform/database' {
  interface Tables {
    grants: Grant & { person: string };
    suspensions: { person: string; reason: string; until: number | null };
    /** Warnings and bans. `scope` is a league's id, or `SITE`. Only a ban has an `until`. */
    sanctions: {
      id: string;
      scope: string;
      person: string;
      at: number;
      note: string | null;
      until: number | null;
      lifted_at: number | null;
      author: string;
    };
    /** `league` is the one whose staff hid it, or null for the site's. */
    hidden_names: { person: string; at: number; name: string; league: string | null };
    /** A read model. Anyone can take a casual game's moderator seat, so what that hides has no wider `scope`. */
    hidden_clues: { game: string; turn: number; word: string; scope: string | null };
    /** `place` is a league, a casual game or the site. */
    hidden_notes: { place: string; digest: string; by_staff: boolean };
  }
}

export const accessMigrations: Migrations = {
  '260-hidden-text': statements(
    'alter table hidden_names add column league uuid',
    `create table hidden_clues (
      game uuid not null, turn integer not null, word text not null, scope text, primary key (game, turn))`,
    'create index on hidden_clues (scope)',
    `create table hidden_notes (
      place text not null, digest text not null, by_staff boolean not null, primary key (place, digest))`,
  ),
  '500-sanctions': statements(
    `create table sanctions (
      id uuid primary key, scope text not null, person uuid not null, at bigint not null, note text, until bigint,
      lifted_at bigint, author uuid not null)`,
    'create index on sanctions (person, scope)',
    'create index on sanctions (author)',
  ),
};
