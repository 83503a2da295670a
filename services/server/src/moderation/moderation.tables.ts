import type { ClueRule, NewCluePair } from '@tradecraft/contracts';
import type { Json } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';
import type { CaseRecord } from './cases/docket';

declare module '../platform/database' {
  interface Tables {
    /** A read model. `scope` is a league's id, or `SITE`. */
    cases: {
      id: string;
      game: string;
      scope: string;
      open: boolean;
      opened_at: number;
      /** When its ruling enters the book of precedents, if it does. */
      published_at: number | null;
      /** The clue and the cards that the referee named, folded. */
      terms: string[];
      record: Json<CaseRecord>;
    };
    clue_pairs: {
      id: string;
      scope: string;
      at: number;
      clue: string;
      word: string;
      /** Both words, folded. */
      terms: string[];
      verdict: NewCluePair['verdict'];
      rule: ClueRule | null;
      note: string | null;
      author: string;
    };
  }
}

const PERSON = 'person uuid not null references people on delete cascade';

export const moderationMigrations: Migrations = {
  '050-moderation': statements(
    `create table cases (
       id uuid primary key, game uuid not null, scope text not null, open boolean not null, opened_at bigint not null,
       published_at bigint, terms text[] not null, record json not null)`,
    'create index on cases (game)',
    'create index on cases (scope, opened_at) where open',
    'create index on cases (scope, opened_at, id) where published_at is not null',
    `create table clue_pairs (
       id uuid primary key, scope text not null, at bigint not null, clue text not null, word text not null,
       terms text[] not null, verdict text not null, rule text, note text, author uuid not null)`,
    'create index on clue_pairs (scope, at, id)',
    `create table audit_entries (
       id uuid primary key, at bigint not null, position bigint, scope text not null, actor uuid not null,
       action text not null, summary text not null, person uuid, game uuid, tournament uuid, note text, note_id uuid)`,
    'create index on audit_entries (at, id)',
    'create index on audit_entries (scope, at, id)',
    'create index on audit_entries (actor, at, id)',
    'create index on people ("createdAt", id)',
    `create table suspensions (${PERSON} primary key, reason text not null, until bigint)`,
    `create table hidden_names (${PERSON}, at bigint not null, name text not null, primary key (person, name))`,
  ),
};
