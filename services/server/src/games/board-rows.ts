import { EMPTY_STATE, type Game, type GameState, type Secrets } from '@tradecraft/rules';
import type { Kysely } from 'kysely';
import type { Tables } from '../platform/database';
import { upcastSecrets, upcastSetup } from './upcasters';

export const selectBoards = (db: Kysely<Tables>) =>
  db
    .selectFrom('boards')
    .leftJoin('spymaster_views', 'spymaster_views.id', 'boards.id')
    .select(['boards.game', 'spymaster_views.secrets']);

export const stateOf = ({ game, secrets }: { game: Game; secrets: Secrets | null }): GameState => ({
  game: upcastSetup(game),
  secrets: secrets ? upcastSecrets(secrets) : EMPTY_STATE.secrets,
});
