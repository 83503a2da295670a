import { COLOURS } from '@tradecraft/contracts';
import { dealProblem } from '../deal';
import { accept, refuse, type CommandOf, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { isSamePlace, seatOf, type Fixture, type Seat } from '../game';
import type { GameState } from '../state';
import { barFromPlace } from './seats';

function withSquadsOf(fixture: Fixture, seats: readonly Seat[]): Fact {
  const squads = { ...fixture.squads };
  for (const colour of COLOURS)
    squads[colour] = {
      ...squads[colour],
      members: seats.filter(({ team }) => team === colour).map(({ person }) => person),
    };
  return { type: 'fixture-changed', fixture: { ...fixture, squads } };
}

/** The seats that a games night has drawn. In play, nobody is moved to a place that what they have seen bars them from. */
export function assignSeats(state: GameState, { seats: wanted }: CommandOf<'assign-seats'>): GameDecision {
  const { game } = state;
  if (!game.fixture || game.status === 'finished') return accept();
  if (game.status === 'lobby')
    return accept(withSquadsOf(game.fixture, wanted), { type: 'seats-arranged', seats: wanted });

  const seats = wanted.flatMap((seat) =>
    barFromPlace(state, seat.person, seat) ? (seatOf(game, seat.person) ?? []) : seat,
  );
  const leavers = game.seats.filter(({ person }) => !seats.some((seat) => seat.person === person));
  const moved = seats.filter(
    (seat) => !game.seats.some((held) => held.person === seat.person && isSamePlace(held, seat)),
  );
  return accept(
    withSquadsOf(game.fixture, seats),
    ...leavers.map(({ person }): Fact => ({ type: 'seat-left', person })),
    ...moved.map((seat): Fact => ({ type: 'seat-taken', seat })),
  );
}

/** The words on a real table, with the key that its spymasters were shown. The server drew that key, so the game is not marked. */
export function layTable({ game }: GameState, { deal }: CommandOf<'lay-table'>): GameDecision {
  if (game.status !== 'lobby') return refuse('not-in-lobby');
  const problem = dealProblem(game.mode, deal);
  return problem ? refuse('bad-deal', problem) : accept({ type: 'deal-preset', deal });
}
