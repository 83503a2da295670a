import { rate, rating } from 'openskill';

export interface Rating {
  mu: number;
  sigma: number;
}

export type RatedAs = 'team' | 'spymaster' | 'operative';
export type RatingKey = `${RatedAs}:${string}`;
export type Ratings = ReadonlyMap<RatingKey, Rating>;

export interface RatedSide {
  team: string;
  /** A mixer's side, which is no team and has no rating. */
  mixed?: true;
  /** Left out where only teams are rated. */
  lineUp?: { spymaster: string; operatives: readonly string[] };
}

export interface RatedGame {
  winner: RatedSide;
  loser: RatedSide;
}

export interface RatingChange {
  as: RatedAs;
  id: string;
  won: boolean;
  before: Rating;
  after: Rating;
}

export const UNRATED: Rating = rating();
const POINTS_PER_MU = 40;
const FIRST_POINTS = 1500;

export const ratingKey = (as: RatedAs, id: string): RatingKey => `${as}:${id}`;

/** The scale that people see: a newcomer has 1500 ± 333. */
export const ratingPoints = ({ mu, sigma }: Rating) => ({
  rating: Math.round(FIRST_POINTS + (mu - UNRATED.mu) * POINTS_PER_MU),
  deviation: Math.round(sigma * POINTS_PER_MU),
});

function afterGame(own: Rating, partners: Rating[], opponents: Rating[], won: boolean): Rating {
  const [[after]] = rate([[own, ...partners], opponents], { rank: won ? [1, 2] : [2, 1] });
  return { mu: after.mu, sigma: after.sigma };
}

/** OpenSkill adds up a side, which would make five operatives five times as strong as one. They count as one. */
function average(ratings: Rating[]): Rating {
  const mean = (of: (one: Rating) => number) =>
    ratings.reduce((sum, one) => sum + of(one), 0) / ratings.length;
  return ratings.length === 0
    ? UNRATED
    : { mu: mean((r) => r.mu), sigma: Math.sqrt(mean((r) => r.sigma ** 2)) };
}

/** What one game does to its teams and players. It reads only their own entries in `ratings`. */
function rateGame(ratings: Ratings, { winner, loser }: RatedGame): RatingChange[] {
  const now = (as: RatedAs, id: string) => ratings.get(ratingKey(as, id)) ?? UNRATED;
  const strength = ({ spymaster, operatives }: NonNullable<RatedSide['lineUp']>): [Rating, Rating] => [
    now('spymaster', spymaster),
    average(operatives.toSorted().map((id) => now('operative', id))),
  ];

  function changesOf(side: RatedSide, other: RatedSide, won: boolean): RatingChange[] {
    const change = (as: RatedAs, id: string, partners: Rating[], opponents: Rating[]): RatingChange => {
      const before = now(as, id);
      return { as, id, won, before, after: afterGame(before, partners, opponents, won) };
    };
    const team = side.mixed ? [] : [change('team', side.team, [], [now('team', other.team)])];
    if (!side.lineUp || !other.lineUp) return team;

    const [spymaster, operatives] = strength(side.lineUp);
    const opponents = strength(other.lineUp);
    return [
      ...team,
      change('spymaster', side.lineUp.spymaster, [operatives], opponents),
      ...side.lineUp.operatives.map((id) => change('operative', id, [spymaster], opponents)),
    ];
  }

  return [...changesOf(winner, loser, true), ...changesOf(loser, winner, false)];
}

/**
 * The one fold, for leaderboards, seeding and the preview of a correction. `games` are in finishing order, and
 * `onChange` is told of each step. After a correction, fold again from just before that game.
 */
export function foldRatings<Game extends RatedGame>(
  games: Iterable<Game>,
  from: Ratings = new Map(),
  onChange?: (change: RatingChange, game: Game) => void,
): Ratings {
  const ratings = new Map(from);
  for (const game of games) {
    for (const change of rateGame(ratings, game)) {
      ratings.set(ratingKey(change.as, change.id), change.after);
      onChange?.(change, game);
    }
  }
  return ratings;
}
