import type { Refusal } from '../decision';
import { message, type Message } from '../i18n/message';

/** Why the rules can refuse a command, with the HTTP status. */
export const GAME_REFUSALS = {
  'not-seated': 403,
  'not-creator': 403,
  'not-invited': 403,
  removed: 403,
  'not-captain': 403,
  'not-moderator': 403,
  'not-your-turn': 403,
  'not-your-role': 403,
  'not-in-squad': 403,
  'saw-key': 403,
  'keyless-seat': 403,
  'league-game': 403,
  'own-clue': 403,
  'already-ruled': 403,

  'not-in-lobby': 409,
  'not-playing': 409,
  'not-finished': 409,
  'seat-taken': 409,
  'seat-locked': 409,
  'not-absent': 409,
  'not-removed': 409,
  'table-full': 409,
  'seats-empty': 409,
  'stale-turn': 409,
  'board-changed': 409,
  'wrong-phase': 409,
  'time-up': 409,
  'too-early': 409,
  'under-review': 409,
  paused: 409,
  'not-paused': 409,
  'already-covered': 409,
  'must-guess': 409,
  'must-cover': 409,
  'no-clock': 409,
  'no-hourglass': 409,
  'no-clue': 409,
  'challenge-closed': 409,
  'clue-was-allowed': 409,
  'no-challenges-left': 409,
  'no-case': 409,
  'case-claimed': 409,
  'moderator-decides': 409,
  'no-question': 409,
  'nobody-to-ask': 409,
  'too-late-to-ask': 409,
  'same-result': 409,
  'appeal-closed': 409,
  'no-appeal': 409,
  'already-reviewed': 409,
  'game-too-long': 409,

  'no-such-seat': 422,
  'no-such-card': 422,
  'bad-line-up': 422,
  'bad-deal': 422,
  'bad-cover': 422,
  'bad-remedy': 422,
  'bad-winner': 422,
  'no-bots': 422,
  'invalid-clue': 422,
} as const;

export type GameRefusalCode = keyof typeof GAME_REFUSALS;
export type GameRefusal = Refusal<GameRefusalCode>;

export const explainGameRefusal = (refusal: GameRefusal): Message =>
  refusal.message ?? message(`refusal.games.code.${refusal.code}`);
