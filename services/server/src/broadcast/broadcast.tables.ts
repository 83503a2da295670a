import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    overlays: {
      token: string;
      /** The game that the link was made for. Every later game of its series is shown in turn. */
      game: string;
      showing: string;
      maker: string;
      made_at: number;
      /** Only staff can put a private league on the air. */
      by_staff: boolean;
    };
    /** A read model: the rematch of a game, or the next game of its match. */
    next_games: { game: string; next: string };
  }
}

export const broadcastMigrations: Migrations = {
  '081-broadcast': statements(
    `create table overlays (
      token text primary key, game uuid not null, showing uuid not null,
      maker uuid not null references people on delete cascade, made_at bigint not null, by_staff boolean not null)`,
    'create index on overlays (game)',
    'create index on overlays (showing)',
    'create table next_games (game uuid primary key, next uuid not null)',
  ),
};
