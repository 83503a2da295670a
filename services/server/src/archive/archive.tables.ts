import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** A read model: one row for each game that was played to an end. It only finds games, and `GameViews` shows them. */
    archive: {
      game: string;
      /** Of its `game-ended` in the log. */
      position: number;
      league: string | null;
      /** When the spectator delay has passed for all that `terms` tell. */
      visible_at: number;
      terms: string[];
    };
  }
}

export const archiveMigrations: Migrations = {
  '080-archive': statements(
    `create table archive (
      game uuid primary key, position bigint not null unique, league uuid, visible_at bigint not null,
      terms text[] collate "C" not null)`,
    'create index on archive using gin (terms)',
  ),
};
