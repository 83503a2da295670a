import { RoleTrend, TRENDS, type TrendFigures } from '@tradecraft/contracts';
import { seatOf, type Game, type Seat } from '@tradecraft/rules';
import { foundBy } from './turns';

interface Outing {
  game: Game;
  seat: Seat;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A Duet player, and the guesser whom both teams share, have a part in every clue. */
const cluesOf = ({ game, seat }: Outing) =>
  game.clues.filter(({ team }) => seat.role === 'player' || (seat.team ?? team) === team);

function figuresOf(outings: Outing[], enough: number): TrendFigures {
  const clues = outings.flatMap(cluesOf);
  const guesses = clues.flatMap((clue) => clue.guesses);
  const isWin = ({ game: { result }, seat }: Outing) =>
    result?.winner === 'players' || (seat.team !== null && result?.winner === seat.team);
  return {
    games: outings.length,
    wins: outings.filter(isWin).length,
    clues: clues.length,
    guesses: guesses.length,
    found: sum(clues.map(foundBy)),
    assassins: guesses.filter(({ identity }) => identity === 'assassin').length,
    until: outings.at(-1)?.game.endedAt ?? 0,
    small: outings.length < enough,
  };
}

function outingIn(game: Game, person: string): Outing[] {
  const seat = seatOf(game, person);
  if (!seat || !game.result || game.result.reason === 'void') return [];
  // Some of its clues would be someone else's.
  const changedHands = game.formerSeats.some(
    (former) => former.person !== person && former.team === seat.team && former.role === seat.role,
  );
  return changedHands || cluesOf({ game, seat }).length === 0 ? [] : [{ game, seat }];
}

export function trendsOf(person: string, games: readonly Game[]): RoleTrend[] {
  const { gamesInPeriod, fewGames } = TRENDS;
  const all = games
    .toSorted((one, other) => (one.endedAt ?? 0) - (other.endedAt ?? 0))
    .flatMap((game) => outingIn(game, person));
  return RoleTrend.shape.role.options.flatMap((role) => {
    const outings = all.filter(({ seat }) => seat.role === role);
    const periods = Array.from({ length: Math.ceil(outings.length / gamesInPeriod) }, (_, at) =>
      figuresOf(outings.slice(at * gamesInPeriod, (at + 1) * gamesInPeriod), gamesInPeriod),
    );
    return outings.length > 0 ? { role, total: figuresOf(outings, fewGames), periods } : [];
  });
}
