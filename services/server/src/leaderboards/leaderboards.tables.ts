import { type Message, type RatedRole, type ScoreBoard } from '@tradecraft/contracts';
import type { Json } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';
import type { Side, Tally } from './sides';

/** The scope of the ratings across all public leagues. Any other scope is a league's id. */
export const OVERALL = '00000000-0000-0000-0000-000000000000';

/** Where a team or a player stood after one game. */
interface Standing {
  scope: string;
  role: RatedRole;
  id: string;
  ended_at: number;
  game: string;
  team: string;
  mu: number;
  sigma: number;
  rating: number;
  change: number;
  /** Of all their games so far. */
  tally: Json<Tally>;
}

declare module '../platform/database' {
  interface Tables {
    /** All of these are read models. This has every tournament game that has had a result. */
    rated_games: {
      game: string;
      league: string;
      tournament: string;
      match: number;
      title: Json<Message>;
      ended_at: number;
      sides: Json<[Side, Side]>;
      delay: number;
      /** As the ratings have it. Null for a game that moves none. */
      winner: string | null;
      /** It becomes `winner` at `due_at`, when delayed spectators learn of it too. */
      due_winner: string | null;
      due_at: number | null;
    };
    rating_scopes: { scope: string; in_overall: boolean; behind: boolean };
    rating_history: Standing;
    /** Each one's latest row of `rating_history`, which is all that a leaderboard reads. */
    ratings: Standing;
    scores: {
      game: string;
      board: ScoreBoard;
      /** Sorted, so that the same people are the same value. */
      players: string[];
      score: number;
      ended_at: number;
      due_at: number | null;
      best: boolean;
    };
  }
}

const STANDING = `scope uuid not null, role text not null, id uuid not null, ended_at bigint not null, game uuid not null,
  team uuid not null, mu float8 not null, sigma float8 not null, rating integer not null, change integer not null,
  tally json not null`;

export const leaderboardsMigrations: Migrations = {
  '070-leaderboards': statements(
    `create table rated_games (
      game uuid primary key, league uuid not null, tournament uuid not null, match integer not null, title text not null,
      ended_at bigint not null, sides json not null, delay integer not null, winner uuid, due_winner uuid, due_at bigint)`,
    'create index on rated_games (ended_at, game)',
    'create index on rated_games (league, ended_at, game)',
    'create index on rated_games (tournament, match)',
    'create index on rated_games (due_at) where due_at is not null',
    'create table rating_scopes (scope uuid primary key, in_overall boolean not null, behind boolean not null)',
    `create table rating_history (${STANDING}, primary key (id, role, scope, ended_at, game))`,
    'create index on rating_history (scope, ended_at, game)',
    `create table ratings (${STANDING}, primary key (id, role, scope))`,
    'create index on ratings (scope, role, rating, id)',
    `create table scores (
      game uuid primary key, board text not null, players uuid[] not null, score integer not null,
      ended_at bigint not null, due_at bigint, best boolean not null)`,
    'create index on scores (board, (-score), ended_at, game) where best',
    'create index on scores (players, board)',
    'create index on scores (due_at) where due_at is not null',
  ),
  // Until the projection is rebuilt, an old title is said as it was stored.
  '120-rated-game-titles': statements(
    `alter table rated_games alter column title type json
      using json_build_object('key', 'competition.title.own', 'params', json_build_object('name', title))`,
  ),
};
