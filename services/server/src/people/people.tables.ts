import type { LanguageCode, LinkPurpose } from '@tradecraft/contracts';
import type { Generated } from 'kysely';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** better-auth writes `people`, `sessions` and `accounts`, and names their columns. */
    people: {
      id: string;
      name: string;
      email: string;
      /** They have shown that they read mail to it. Only account mail goes to any other address. */
      emailVerified: boolean;
      isAnonymous: boolean;
      createdAt: Date;
      /** False once erased or merged. The row stays, since the log holds its id. */
      present: Generated<boolean>;
      /** Who they have become. That person is never merged in turn. */
      merged_into: string | null;
      /** Null until they have one, and English meanwhile. */
      language: LanguageCode | null;
    };
    sessions: {
      id: string;
      token: string;
      userId: string;
      createdAt: Date;
      expiresAt: Date;
      userAgent: string | null;
    };
    /** A way to sign in: `credential` is a password. For `discord` and `oidc`, `accountId` is the person's id there. */
    accounts: { id: string; userId: string; providerId: string; accountId: string; handle: string | null };
    verifications: { id: string };
    /** Outlives its session, so that signing out hides no device. */
    sign_ins: { position: Generated<number>; person: string; at: number };
    links: {
      token_hash: string;
      purpose: LinkPurpose;
      person: string | null;
      next: string;
      expires_at: number;
      used_at: number | null;
      /** Where it was mailed. */
      email: string | null;
    };
    /** The latest mail of each purpose to a person. `at` is when it reached its state. */
    link_mail: {
      person: string;
      purpose: Exclude<LinkPurpose, 'device' | 'first-admin'>;
      email: string;
      next: string;
      state: 'waiting' | 'sent' | 'failed';
      at: number;
      problem: string | null;
    };
  }
}

const TIMES = '"createdAt" timestamptz not null, "updatedAt" timestamptz not null';
const OWNER = '"userId" uuid not null references people on delete cascade';

export const peopleMigrations: Migrations = {
  '010-people': statements(
    `create table people (
      id uuid primary key, name text not null, email text not null unique, "emailVerified" boolean not null,
      image text, "isAnonymous" boolean not null default false, ${TIMES})`,
    `create table sessions (
      id uuid primary key, ${OWNER}, token text not null unique, "expiresAt" timestamptz not null,
      "ipAddress" text, "userAgent" text, ${TIMES})`,
    'create index on sessions ("userId")',
    `create table accounts (
      id uuid primary key, ${OWNER}, "accountId" text not null, "providerId" text not null, password text,
      "accessToken" text, "refreshToken" text, "idToken" text, scope text,
      "accessTokenExpiresAt" timestamptz, "refreshTokenExpiresAt" timestamptz, ${TIMES},
      unique ("userId", "providerId"))`,
    `create table verifications (
      id uuid primary key, identifier text not null, value text not null, "expiresAt" timestamptz not null, ${TIMES})`,
    'create table grants (person uuid not null references people on delete cascade, role text not null, league uuid)',
    `create unique index on grants (person, role, coalesce(league::text, ''))`,
    `create table links (
      token_hash text primary key, purpose text not null, person uuid references people on delete cascade,
      next text not null, expires_at bigint not null, used_at bigint)`,
    'create index on links (person)',
  ),
  '011-sign-ins': statements(
    `create table sign_ins (
      position bigint primary key generated always as identity,
      person uuid not null references people on delete cascade, at bigint not null)`,
    'create index on sign_ins (person, position)',
  ),
  '220-erased-and-merged': statements(
    'alter table people add column present boolean not null default true, add column merged_into uuid',
    'create index on people (merged_into) where merged_into is not null',
    // The audit log was the only record of an erasure, and an admin could hand out a sign-in after one.
    `update people set present = false
      where "isAnonymous" and id in (select person from audit_entries where action = 'person-erased')`,
    'delete from sessions where "userId" in (select id from people where not present)',
    'delete from links where person in (select id from people where not present)',
  ),
  '420-mailed-links': statements(
    'alter table links add column email text',
    `create table link_mail (
      person uuid not null references people on delete cascade, purpose text not null, email text not null,
      next text not null, state text not null, at bigint not null, problem text, primary key (person, purpose))`,
  ),
  '421-outside-accounts': statements(
    'alter table accounts add column handle text',
    'create unique index on accounts ("providerId", "accountId")',
  ),
  '550-own-language': statements('alter table people add column language text'),
};
