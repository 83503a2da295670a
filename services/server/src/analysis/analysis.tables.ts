import type { BestClue, WordStudy } from '@tradecraft/contracts';
import type { Json } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** Only of games that someone has asked about. A row of another version counts as missing. */
    analyses: {
      game: string;
      version: number;
      graph: Json<number[]>;
      best_clue: Json<BestClue | null>;
      closeness: number | null;
      /** Null until the game itself is opened. It includes hidden clues. */
      words: Json<WordStudy | null>;
    };
    analysis_backlog: { game: string; with_words: boolean; asked_at: number };
    /** A person's first try at a clue, when guessing along. */
    tries: { game: string; clue: number; person: string; cards: number[]; found: number; at: number };
  }
}

export const analysisMigrations: Migrations = {
  '520-analysis': statements(
    `create table analyses (
      game uuid primary key, version integer not null, graph json not null, best_clue json,
      closeness double precision, words json)`,
    'create table analysis_backlog (game uuid primary key, with_words boolean not null, asked_at bigint not null)',
    'create index on analysis_backlog (with_words desc, asked_at)',
    `create table tries (
      game uuid not null, clue integer not null, person uuid not null, cards integer[] not null,
      found integer not null, at bigint not null, primary key (game, clue, person))`,
    'create index on tries (person)',
  ),
};
