import { isPublic, type GameEvent } from './events';
import { evolveGame, NO_GAME } from './evolve';
import type { Game } from './game';
import { evolveSecrets, NO_SECRETS, type Secrets } from './secrets';

export interface GameState<G extends Game = Game> {
  game: G;
  secrets: Secrets;
}

export const EMPTY_STATE: GameState = { game: NO_GAME, secrets: NO_SECRETS };

export function evolve({ game, secrets }: GameState, event: GameEvent): GameState {
  const next = isPublic(event) ? evolveGame(game, event) : game;
  return { game: next, secrets: evolveSecrets(secrets, event, next) };
}

export const fold = (events: readonly GameEvent[]): GameState => events.reduce(evolve, EMPTY_STATE);
