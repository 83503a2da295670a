import type { Team } from '@tradecraft/contracts';
import { holdsKey, type Game, type Playing, type Seat } from '../game';
import { MODE_RULES } from '../modes';
import type { TurnRules } from './turn-rules';

export const turnRulesOf = ({ mode }: Game): TurnRules => MODE_RULES[mode].turns;

export const isGuessing = ({ turn }: Playing): boolean =>
  turn.phase === 'guess' || turn.phase === 'sudden-death';

export const guesses = ({ role }: Seat): boolean => role === 'operative' || role === 'player';

export const teamToAct = (game: Playing): Team | null =>
  isGuessing(game) ? turnRulesOf(game).guessers(game.turn) : game.turn.team;

export function mayMove(game: Playing, seat: Seat): boolean {
  const team = teamToAct(game);
  // A guesser with no team guesses for both.
  const onTurn = team === null || seat.team === null || seat.team === team;
  return onTurn && (isGuessing(game) ? guesses(seat) : holdsKey(seat));
}
