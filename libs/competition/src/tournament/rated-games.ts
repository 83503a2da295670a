import { foldRatings, type RatedGame, ratingKey, ratingPoints, UNRATED } from '../ratings';
import type { TournamentEvent } from './events';
import { scoreOf } from './result';
import { type Match, opponentIn, type Tournament } from './state';

/** Sets aside the games that the match wouldn't have had if its result had been right from the start, and brings back the rest. */
export function ratingEvents(tournament: Tournament, match: Match): TournamentEvent[] {
  const { award } = match;
  const isOverruled = award?.kind === 'entered' || award?.cause === 'organiser';
  const { homeGames, awayGames } = scoreOf(tournament, match);
  const needed = isOverruled ? 0 : homeGames + awayGames;
  return match.games
    .filter(({ outcome }) => outcome?.kind === 'won')
    .sort((a, b) => a.number - b.number)
    .flatMap(({ id, outcome, setAside }, index): TournamentEvent[] => {
      const counts = index < needed;
      return outcome?.kind === 'won' && outcome.rated && counts === setAside
        ? [{ type: 'game-rated', match: match.number, gameId: id, winner: counts ? outcome.winner : null }]
        : [];
    });
}

/** The games of these tournaments that move team ratings, in finishing order. Forfeits and entered results don't. */
export function ratedGames(tournaments: readonly Tournament[]): (RatedGame & { id: string })[] {
  return tournaments
    .flatMap(({ matches }) => matches)
    .flatMap((match) =>
      match.games.flatMap(({ id, outcome, endedAt, setAside }) =>
        outcome?.kind === 'won' && outcome.rated && !setAside
          ? [
              {
                id,
                endedAt: endedAt ?? 0,
                winner: { team: outcome.winner },
                loser: { team: opponentIn(match, outcome.winner) as string },
              },
            ]
          : [],
      ),
    )
    .sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));
}

/** Each team's rating over these tournaments, on the scale that people see. */
export function teamRatings(tournaments: readonly Tournament[]): (team: string) => number {
  const ratings = foldRatings(ratedGames(tournaments));
  return (team) => ratingPoints(ratings.get(ratingKey('team', team)) ?? UNRATED).rating;
}
