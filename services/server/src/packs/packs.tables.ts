import type { Card, Colour, PackKind } from '@tradecraft/contracts';
import type { Generated } from 'kysely';
import type { Json } from '../platform/database';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    packs: {
      id: string;
      source: 'person' | 'league';
      /** The id of that person or league. */
      owner: string;
      name: string;
      description: string;
      credit: string;
      language: string;
      kind: PackKind;
      shared: boolean;
      team_names: Json<Record<Colour, string> | null>;
      size: number;
      sample: Json<Card[]>;
      cards: Json<Card[]>;
      revision: Generated<number>;
      deleted: Generated<boolean>;
    };
    pictures: {
      hash: string;
      media_type: string;
      size: number;
      uploader: string;
      /** Null once a pack has held it: from then on a game may show it. */
      expires_at: number | null;
      bytes: Buffer;
    };
  }
}

export const packsMigrations: Migrations = {
  '060-packs': statements(
    `create table packs (
      id uuid primary key, source text not null, owner uuid not null, name text not null, description text not null,
      credit text not null, language text not null, kind text not null, shared boolean not null,
      team_names json not null, size integer not null, sample json not null, cards json not null,
      revision integer not null default 1, deleted boolean not null default false)`,
    'create index on packs (owner)',
    `create table pictures (
      hash text primary key, media_type text not null, size integer not null, uploader uuid not null,
      expires_at bigint, bytes bytea not null)`,
    'create index on pictures (uploader) include (size)',
    'create index on pictures (expires_at) where expires_at is not null',
  ),
};
