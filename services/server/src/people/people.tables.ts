import type { LinkPurpose } from '@tradecraft/contracts';
import type { Generated } from 'kysely';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** better-auth writes `people`, `sessions` and `accounts`, and names their columns. */
    people: {
      id: string;
      name: string;
      email: string;
      isAnonymous: boolean;
      createdAt: Date;
      /** False once erased or merged. The row stays, since the log holds its id. */
      present: Generated<boolean>;
      /** Who they have become. That person is never merged in turn. */
      merged_into: string | null;
    };
    sessions: {
      id: string;
      token: string;
      userId: string;
      createdAt: Date;
      expiresAt: Date;
      userAgent: string | null;
    };
    accounts: { id: string; userId: string };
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
};
