import type { LinkPurpose } from '@tradecraft/contracts';
import type { Generated } from 'kysely';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** better-auth writes `people`, `sessions` and `accounts`, and names their columns. */
    people: { id: string; name: string; email: string; isAnonymous: boolean; createdAt: Date };
    sessions: { id: string; userId: string; createdAt: Date; expiresAt: Date; userAgent: string | null };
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
};
