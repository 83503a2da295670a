import {
  explainGameRefusal,
  message,
  type GameRefusal,
  type GameRefusalCode,
  type Message,
  type Move,
  type Result,
} from '@tradecraft/contracts';
import { isPlaying, type Game } from '../game';
import { teamToAct } from '../turns/whose-move';

/** Their usual wording speaks to a player at the table. */
const OUT_OF_TURN: readonly GameRefusalCode[] = [
  'not-your-turn',
  'not-your-role',
  'not-seated',
  'not-playing',
  'wrong-phase',
  'under-review',
];

export function whatIsDue(game: Game): Message {
  if (!isPlaying(game)) return message('record.alreadyOver');
  if (game.case) return message('record.awaitsRuling');
  if (game.pause) return message('record.paused');
  const [team, { phase }] = [teamToAct(game), game.turn];
  return team ? message('record.due', { team, phase }) : message('record.dueFromEither', { phase });
}

export const whyRefused = (game: Game, refusal: GameRefusal): Message =>
  !refusal.message && OUT_OF_TURN.includes(refusal.code) ? whatIsDue(game) : explainGameRefusal(refusal);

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
