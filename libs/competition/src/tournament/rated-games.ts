import { foldRatings, type RatedGame, ratingKey, ratingPoints, UNRATED } from '../ratings';
import { opponentIn, type Tournament } from './state';

/** The games of these tournaments that move team ratings, in finishing order. Forfeits and entered results don't. */
export function ratedGames(tournaments: readonly Tournament[]): RatedGame[] {
  return tournaments
    .flatMap(({ matches }) => matches)
    .flatMap((match) =>
      match.games.flatMap(({ outcome, endedAt }) =>
        outcome?.kind === 'won' && outcome.rated
          ? [
              {
                endedAt: endedAt ?? 0,
                winner: { team: outcome.winner },
                loser: { team: opponentIn(match, outcome.winner) as string },
              },
            ]
          : [],
      ),
    )
    .sort((a, b) => a.endedAt - b.endedAt);
}

/** Each team's rating over these tournaments, on the scale that people see. */
export function teamRatings(tournaments: readonly Tournament[]): (team: string) => number {
  const ratings = foldRatings(ratedGames(tournaments));
  return (team) => ratingPoints(ratings.get(ratingKey('team', team)) ?? UNRATED).rating;
}
