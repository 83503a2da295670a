import { GAME_REFUSALS, type GameRefusalCode, type Move, type Result } from '@tradecraft/contracts';
import type { Refusal } from '../decision';
import { isPlaying, type Game } from '../game';
import { teamToAct } from '../turns/whose-move';

const DUE = { clue: 'give a clue', guess: 'guess', cover: 'cover an agent', 'sudden-death': 'guess' };

/** Their usual wording speaks to a player at the table. */
const OUT_OF_TURN: readonly GameRefusalCode[] = [
  'not-your-turn',
  'not-your-role',
  'not-seated',
  'not-playing',
  'wrong-phase',
  'under-review',
];

export function whatIsDue(game: Game): string {
  if (!isPlaying(game)) return 'The game is already over.';
  if (game.case) return 'A challenge is waiting for its ruling.';
  if (game.pause) return 'The game is paused.';
  return `It is for ${teamToAct(game) ?? 'either side'} to ${DUE[game.turn.phase]}.`;
}

export const refusalText = (game: Game, { code, detail }: Refusal): string =>
  detail ?? (OUT_OF_TURN.includes(code) ? whatIsDue(game) : GAME_REFUSALS[code][1]);

export const isSameResult = (written: Result, played: Result): boolean =>
  written.winner === played.winner &&
  written.reason === played.reason &&
  (written.score ?? played.score) === played.score;

const TIDIED_FIELDS = new Set(['word', 'targets', 'hidden']);

/** A record may leave out what the rules work out, such as a penalty. What it does say must be so. */
export function isSameMove(written: Move, played: Move): boolean {
  return Object.entries(written).every(([field, value]: [string, unknown]) => {
    if (value === undefined || TIDIED_FIELDS.has(field)) return true;
    const actual: unknown = Reflect.get(played, field);
    return field === 'result' ? isSameResult(value as Result, actual as Result) : value === actual;
  });
}
