import type { Team } from '@tradecraft/contracts';
import { accept, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { holdsKey, isPlayer, isSamePlace, seatOf, squadOf, type Game, type Seat } from '../game';
import { mentions, renamed, withoutText, type Merger } from '../merger';
import type { GameState } from '../state';
import { barFromPlace } from './seats';

type Test = (state: GameState, one: string, other: string) => boolean;

/** A seat in a lobby commits nobody to anything. */
const seatsHeld = (game: Game, person: string): Seat[] =>
  game.status === 'playing'
    ? [...game.seats, ...game.formerSeats].filter((seat) => seat.person === person)
    : [];

const sidesOf = (game: Game, person: string): Team[] =>
  [squadOf(game, person), ...seatsHeld(game, person).map(({ team }) => team)].flatMap((side) => side ?? []);

const areRivals: Test = ({ game }, one, other) =>
  sidesOf(game, one).some((side) => sidesOf(game, other).some((rival) => rival !== side));

const isJudgedBy: Test = ({ game, secrets }, one, other) =>
  (squadOf(game, one) !== undefined || seatsHeld(game, one).some(isPlayer)) &&
  (seatsHeld(game, other).some((seat) => !isPlayer(seat)) ||
    [...secrets.keyOpenedBy, ...game.ruledBy, secrets.claimedBy].includes(other));

const wouldLoseSeat: Test = (state, one, other) => {
  const [seat, second] = [seatOf(state.game, one), seatOf(state.game, other)];
  if (!seat || state.game.status !== 'playing') return false;
  return (
    barFromPlace(state, other, seat) !== undefined || (second !== undefined && !isSamePlace(seat, second))
  );
};

const CLASHES = [
  ['rivals', areRivals],
  ['moderator', isJudgedBy],
  ['key', wouldLoseSeat],
] as const;

/** Why these two can't be one person until this game has ended, if so. */
export function mergeClash(state: GameState, { from, into }: Merger) {
  if (state.game.status === 'finished') return undefined;
  return CLASHES.find(([, holds]) => holds(state, from, into) || holds(state, into, from))?.[0];
}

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
