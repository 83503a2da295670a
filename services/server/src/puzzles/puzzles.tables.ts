import type { PuzzlePosition } from '@tradecraft/analysis';
import type { Json } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** `day` counts UTC days since 1970. The three columns of its source are null for a position of the bots'. */
    puzzles: {
      id: string;
      day: number;
      game: string | null;
      clue: number | null;
      move: number | null;
      position: Json<PuzzlePosition>;
    };
    /** It outlasts a puzzle that is withdrawn, and so does the streak. `solved` is null until the try is over. */
    puzzle_tries: { puzzle: string; person: string; day: number; picks: number[]; solved: boolean | null };
  }
}

export const puzzlesMigrations: Migrations = {
  '521-puzzles': statements(
    `create table puzzles (
      id uuid primary key, day integer not null unique, game uuid, clue integer, move integer, position json not null)`,
    'create index on puzzles (game)',
    `create table puzzle_tries (
      puzzle uuid not null, person uuid not null, day integer not null, picks integer[] not null, solved boolean,
      primary key (puzzle, person))`,
    'create index on puzzle_tries (person, day)',
  ),
};
