import { EMPTY_STATE, type Game, type GameState, type Secrets } from '@tradecraft/rules';
import { sql, type Kysely } from 'kysely';
import type { Tables } from '../platform/database';
import { upcastSecrets, upcastSetup } from './upcasters';

export const selectBoards = (db: Kysely<Tables>) =>
  db
    .selectFrom('boards')
    .leftJoin('spymaster_views', 'spymaster_views.id', 'boards.id')
    .select(['boards.game', 'spymaster_views.secrets']);

/** The events that the rows have not reached. Without the upper bound, Postgres would expect a third of the log. */
export const NOT_YET_ON_BOARDS = sql<boolean>`
  position > coalesce((select position from checkpoints where name = 'boards'), 0)
  and position <= (select position from event_counter)`;

export const stateOf = ({ game, secrets }: { game: Game; secrets: Secrets | null }): GameState => ({
  game: upcastSetup(game),
  secrets: secrets ? upcastSecrets(secrets) : EMPTY_STATE.secrets,
});
