import type { ChatChannel, Team } from '@tradecraft/contracts';
import type { Generated } from 'kysely';
import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    chat_lines: {
      id: string;
      game: string;
      at: number;
      author: string;
      team: Team | null;
      channel: ChatChannel;
      text: string;
      hidden: Generated<boolean>;
      /** By a casual game's seated moderator, and not by staff. */
      hidden_from_seat: Generated<boolean>;
    };
  }
}

export const chatMigrations: Migrations = {
  '030-chat': statements(
    `create table chat_lines (
      id uuid primary key, game uuid not null, at bigint not null, author uuid not null, team text,
      channel text not null, text text not null, hidden boolean not null default false)`,
    'create index on chat_lines (game, at)',
  ),
  '261-restorable-lines': statements(
    'alter table chat_lines add column hidden_from_seat boolean not null default false',
  ),
};
