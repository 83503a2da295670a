import { explainGameRefusal, GAME_REFUSALS, message, type GameRefusal } from '@tradecraft/contracts';
import { notFound, Refusal } from '../platform/refusal';

export const refusedByRules = (refusal: GameRefusal): Refusal =>
  new Refusal(GAME_REFUSALS[refusal.code], refusal.code, explainGameRefusal(refusal));

export const noSuchGame = (): Refusal => notFound(message('refusal.games.notFound'));
