import { tookPart } from '../authority';
import { accept, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { holdsKey, isSamePlace, seatOf, squadOf, type Seat } from '../game';
import { mentions, renamed, withoutText, type Merger } from '../merger';
import type { GameState } from '../state';
import { barFromPlace } from './seats';

export type MergeClash = 'rivals' | 'moderator' | 'key';

function clashOf(state: GameState, one: string, other: string): MergeClash | undefined {
  const { game, secrets } = state;
  const held = (person: string) =>
    game.status === 'playing'
      ? [...game.seats, ...game.formerSeats].filter((seat) => seat.person === person)
      : [];
  const sides = (person: string) => [squadOf(game, person), ...held(person).map(({ team }) => team)];
  if (sides(one).some((side) => side && sides(other).some((rival) => rival && rival !== side)))
    return 'rivals';

  const plays = squadOf(game, one) !== undefined || (game.status === 'playing' && tookPart(game, one));
  const judges =
    held(other).some(({ role }) => role === 'moderator') ||
    [...secrets.keyOpenedBy, ...game.ruledBy, secrets.claimedBy].includes(other);
  if (plays && judges) return 'moderator';

  const [seat, second] = [seatOf(game, one), seatOf(game, other)];
  if (!seat || game.status !== 'playing') return undefined;
  return barFromPlace(state, other, seat) || (second && !isSamePlace(seat, second)) ? 'key' : undefined;
}

/** Why these two can't be one person until this game has ended, if so. */
export const mergeClash = (state: GameState, { from, into }: Merger): MergeClash | undefined =>
  state.game.status === 'finished' ? undefined : (clashOf(state, from, into) ?? clashOf(state, into, from));

/** One person has one seat, and none that what they have seen bars them from. */
function seatsToGiveUp(state: GameState, merger: Merger): Seat[] {
  const seats = [merger.into, merger.from].flatMap((person) => seatOf(state.game, person) ?? []);
  const { game, secrets } = renamed(state, merger);
  const mayKeep = (seat: Seat) =>
    game.status !== 'playing' ||
    holdsKey(seat) ||
    barFromPlace({ game, secrets }, merger.into, seat) === undefined;
  const kept = seats.find((seat) => holdsKey(seat)) ?? seats.find(mayKeep);
  return seats.filter((seat) => seat !== kept);
}

/** It is never refused: the two are one person already, even if they have sat down apart since `mergeClash` was asked. */
export function mergePeople(state: GameState, { from, into }: Merger): GameDecision {
  const merger = { from, into };
  const isKnown = mentions(withoutText(state.game), from);
  if (!isKnown && !mentions(state.secrets, from)) return accept();
  return accept(...seatsToGiveUp(state, merger).map(({ person }): Fact => ({ type: 'seat-left', person })), {
    type: isKnown ? 'people-merged' : 'staff-merged',
    ...merger,
  });
}
