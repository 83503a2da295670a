import { statements, type Migrations } from '../platform/migrations';

declare module '../platform/database' {
  interface Tables {
    /** A read model: the unfinished games in which a bot has sat down. */
    bot_games: { game: string };
  }
}

export const botsMigrations: Migrations = {
  '035-bots': statements('create table bot_games (game uuid primary key)'),
};
