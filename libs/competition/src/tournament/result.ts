import { isSide, NOBODY, type SideId } from '../side';
import {
  type Advancing,
  entrantsOn,
  isTable,
  type Match,
  openGameOf,
  opponentIn,
  planOf,
  stageOf,
  type Tournament,
} from './state';

export interface MatchResult {
  /** `empty`: no team reached the match. */
  kind: 'played' | 'time-cap' | 'entered' | 'forfeit' | 'double-forfeit' | 'bye' | 'empty';
  winner: SideId | null;
  homeGames: number;
  awayGames: number;
  /** The agent margin, from the home team's side. */
  margin: number;
}

type Score = Pick<MatchResult, 'homeGames' | 'awayGames' | 'margin'>;
type WonGame = { winner: SideId; margin: number };

const NO_SCORE: Score = { homeGames: 0, awayGames: 0, margin: 0 };

const winsNeeded = (bestOf: number) => Math.floor(bestOf / 2) + 1;

export const isComplete = ({ homeGames, awayGames }: Score, bestOf: number) =>
  Math.max(homeGames, awayGames) >= winsNeeded(bestOf) || homeGames + awayGames >= bestOf;

/** Adds up games until the match is decided. After a correction, a later game may turn out not to be needed. */
export function tally(match: Match, games: readonly WonGame[], bestOf: number): Score {
  const score = { ...NO_SCORE };
  for (const { winner, margin } of games) {
    if (isComplete(score, bestOf)) break;
    score[winner === match.home ? 'homeGames' : 'awayGames']++;
    score.margin += winner === match.home ? margin : -margin;
  }
  return score;
}

export function scoreOf(tournament: Tournament, match: Match): Score {
  const won = match.games
    .filter(({ outcome }) => outcome?.kind === 'won')
    .sort((a, b) => a.number - b.number)
    .map(({ outcome }) => outcome as WonGame);
  return tally(match, won, planOf(tournament, match.stage).bestOf);
}

function decided(tournament: Tournament, match: Match, kind: MatchResult['kind'], score: Score): MatchResult {
  const seed = (team: string | null) => stageOf(tournament, match.stage).seeds.indexOf(team ?? NOBODY);
  let lead = score.homeGames - score.awayGames;
  if (!isTable(planOf(tournament, match.stage))) lead ||= score.margin || seed(match.away) - seed(match.home);
  return { kind, winner: lead === 0 ? null : lead > 0 ? match.home : match.away, ...score };
}

/** A match's result as it now stands, or null while it has none. */
export function resultOf(tournament: Tournament, match: Match): MatchResult | null {
  const { home, away, award } = match;
  if (home === null || away === null) return null;
  if (home === NOBODY || away === NOBODY) {
    const winner = [home, away].find(isSide) ?? null;
    return { kind: winner ? 'bye' : 'empty', winner, ...NO_SCORE };
  }

  const { bestOf } = planOf(tournament, match.stage);
  if (award?.kind === 'entered')
    return decided(tournament, match, 'entered', tally(match, award.games, bestOf));
  if (award) {
    if (award.absent.length === 2) return { kind: 'double-forfeit', winner: null, ...NO_SCORE };
    const side = award.absent.includes(home) ? 'awayGames' : 'homeGames';
    return decided(tournament, match, 'forfeit', { ...NO_SCORE, [side]: winsNeeded(bestOf) });
  }
  if (match.games.length === 0) return null;

  const score = scoreOf(tournament, match);
  const capped = match.timeCalled && !openGameOf(match) && score.homeGames + score.awayGames > 0;
  if (capped) return decided(tournament, match, 'time-cap', score);
  return isComplete(score, bestOf) ? decided(tournament, match, 'played', score) : null;
}

/** Who would go on by the result alone. After a double forfeit nobody does, on either path. */
export function advancingBy(tournament: Tournament, match: Match): Advancing {
  const result = resultOf(tournament, match);
  if (!result) return { winner: null, loser: null };
  if (!result.winner) return { winner: NOBODY, loser: NOBODY };
  return { winner: result.winner, loser: opponentIn(match, result.winner) };
}

export const advancingFrom = (tournament: Tournament, match: Match): Advancing =>
  match.hold ?? advancingBy(tournament, match);

/** Whether teams have put play into it. Such a match is never reseated without the organiser's word. */
export const hasBegun = ({ games, award }: Match) =>
  award?.kind === 'entered' || games.some(({ started, outcome }) => started || outcome?.kind === 'won');

/** It can't go on by itself: its game was abandoned, or time was called before any game was won. */
export const isStalled = (tournament: Tournament, match: Match) =>
  (match.timeCalled || match.games.at(-1)?.outcome?.kind === 'abandoned') &&
  !openGameOf(match) &&
  !resultOf(tournament, match);

export const isProvisional = ({ games }: Match) =>
  games.some(({ underAppeal, underReview }) => underAppeal || underReview);

/** A match of a team that left its round robin before half-way. */
export function struckIn(tournament: Tournament): (match: Match) => boolean {
  const struck = new Map(
    tournament.entrants.flatMap(({ id, withdrawal }) => (withdrawal?.struck ? [[id, withdrawal.stage]] : [])),
  );
  return ({ stage, home, away }) =>
    [home, away].flatMap(entrantsOn).some((entrant) => struck.get(entrant) === stage);
}
