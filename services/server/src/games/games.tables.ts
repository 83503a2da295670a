import type { GameStatus } from '@tradecraft/contracts';
import type { Game, Secrets } from '@tradecraft/rules';
import type { Json } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** A read model. `game` is folded from public events only. */
    boards: {
      id: string;
      stream_version: number;
      status: GameStatus;
      /** Whether it belongs in the list of live games. */
      listed: boolean;
      created_at: number;
      deadline: number | null;
      game: Json<Game>;
    };
    /** A read model, and the only one that holds a running game's key. */
    spymaster_views: { id: string; secrets: Json<Secrets> };
    /** A read model: whose list each game is on. */
    board_people: { person: string; created_at: number; game: string };
    notes: { id: string; game: string; author: string | null; text: string };
  }
}

/** What staff do in a game in which they have no seat. `222-acts-of-staff` indexes exactly this. */
export const ACTS_OF_STAFF = `type in ('key-opened', 'case-claimed', 'question-answered', 'clue-ruled',
  'game-adjudicated', 'appeal-decided', 'result-corrected')`;

export const gamesMigrations: Migrations = {
  // `json` keeps the order of keys, so a view has the same bytes from a row as from memory.
  '020-games': statements(
    `create table boards (
      id uuid primary key, stream_version integer not null, status text not null, listed boolean not null,
      created_at bigint not null, deadline bigint, game json not null) with (fillfactor = 80)`,
    'create index on boards (created_at, id) where listed',
    'create index on boards (deadline) where deadline is not null',
    'create table spymaster_views (id uuid primary key, secrets json not null)',
    `create table board_people (
      person uuid not null, created_at bigint not null, game uuid not null, primary key (person, created_at, game))`,
    'create table notes (id uuid primary key, game uuid not null, author uuid, text text not null)',
    'create index on notes (game)',
  ),
  '222-acts-of-staff': statements(`create index on events (actor) where ${ACTS_OF_STAFF}`),
  '501-reviewers': statements(`create index on events (actor) where type = 'clue-reviewed'`),
};
