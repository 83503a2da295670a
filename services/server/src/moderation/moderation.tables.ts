import type { ClueRule, NewCluePair, PastRuling, ReportOutcome, TableDuty } from '@tradecraft/contracts';
import type { Generated } from 'kysely';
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
      /** A challenge that waits for a review. */
      missed: Generated<boolean>;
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
    duties: { league: string; person: string; until: number };
    match_duties: { tournament: string; match: number; person: string };
    /** Who was last called to a game's latest challenge. */
    case_calls: { game: string; opened_at: number; called: NonNullable<TableDuty['called']> };
    /** A league's copies from other books. `game`, `turn` and `author` let hiding and erasure reach a copy. */
    adopted_rulings: {
      id: string;
      scope: string;
      at: number;
      terms: string[];
      body: Json<Pick<PastRuling, 'clue' | 'count' | 'words' | 'ruling' | 'source'>>;
      note: string | null;
      game: string | null;
      turn: number | null;
      author: string | null;
    };
    precedent_remarks: {
      id: string;
      precedent: string;
      overrules: boolean;
      at: number;
      note: string | null;
      author: string;
    };
    rule_guidance: { league: string; rule: ClueRule; text: string };
    reports: {
      id: string;
      scope: string;
      at: number;
      reporter: string;
      text: string;
      person: string | null;
      game: string | null;
      line: string | null;
      /** Those who had a part in it when it was made. They never read it. */
      parties: string[];
      outcome: ReportOutcome | null;
      closed_at: number | null;
      closed_by: string | null;
      note: string | null;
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
  '502-duty': statements(
    'alter table cases add column missed boolean not null default false',
    'create index on cases (scope, opened_at) where missed',
    'create index on cases (scope, opened_at)',
    'create table duties (league uuid not null, person uuid not null, until bigint not null, primary key (league, person))',
    `create table match_duties (
       tournament uuid not null, match integer not null, person uuid not null, primary key (tournament, match, person))`,
    'create table case_calls (game uuid primary key, opened_at bigint not null, called text not null)',
  ),
  '503-book': statements(
    'create index on cases (scope, (terms[1])) where published_at is not null',
    `create table adopted_rulings (
       id uuid primary key, scope text not null, at bigint not null, terms text[] not null, body json not null,
       note text, game uuid, turn integer, author uuid)`,
    'create index on adopted_rulings (scope, at, id)',
    `create table precedent_remarks (
       id uuid primary key, precedent uuid not null, overrules boolean not null, at bigint not null, note text,
       author uuid not null)`,
    'create index on precedent_remarks (precedent)',
    'create unique index on precedent_remarks (precedent) where overrules',
    'create table rule_guidance (league uuid not null, rule text not null, text text not null, primary key (league, rule))',
  ),
  '504-reports': statements(
    `create table reports (
       id uuid primary key, scope text not null, at bigint not null, reporter uuid not null, text text not null,
       person uuid, game uuid, line uuid, parties uuid[] not null, outcome text, closed_at bigint, closed_by uuid, note text)`,
    'create index on reports (scope, at, id)',
    'create index on reports (person)',
    'create index on reports (reporter)',
  ),
};
