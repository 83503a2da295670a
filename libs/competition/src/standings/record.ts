import type { Scoring } from '@tradecraft/contracts';
import { isTeam, type TeamId } from '../seat';
import { isProvisional, type MatchResult, resultOf, struckIn } from '../tournament/result';
import { isPublished, type Match, matchesOf, opponentIn, type Tournament } from '../tournament/state';

export type Outcome = 'win' | 'draw' | 'loss' | 'bye' | 'forfeit';

/** A finished match from one team's side. */
export interface Encounter {
  match: number;
  round: number;
  opponent: TeamId | null;
  outcome: Outcome;
  points: number;
  gamesWon: number;
  gamesLost: number;
  margin: number;
  provisional: boolean;
}

export type Records = ReadonlyMap<TeamId, readonly Encounter[]>;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const pointsOf = (encounters: readonly Encounter[] = []) =>
  sum(encounters.map(({ points }) => points));

function outcomeFor(team: TeamId, { kind, winner }: MatchResult): Outcome {
  if (winner === team) return kind === 'bye' ? 'bye' : 'win';
  if (kind === 'forfeit' || kind === 'double-forfeit') return 'forfeit';
  return winner ? 'loss' : 'draw';
}

function encounter(team: TeamId, match: Match, result: MatchResult, scoring: Scoring): Encounter {
  const opponent = opponentIn(match, team);
  const outcome = outcomeFor(team, result);
  const atHome = team === match.home;
  return {
    match: match.number,
    round: match.round,
    opponent: isTeam(opponent) ? opponent : null,
    outcome,
    points: scoring[outcome] ?? scoring.win,
    gamesWon: atHome ? result.homeGames : result.awayGames,
    gamesLost: atHome ? result.awayGames : result.homeGames,
    margin: atHome ? result.margin : 0 - result.margin,
    provisional: isProvisional(match),
  };
}

/** Each team's counted matches in a stage. A bye counts once its round is published, or the rest are over. */
export function recordsOf(tournament: Tournament, stage: number, scoring: Scoring, isOver: boolean): Records {
  const records = new Map<TeamId, Encounter[]>();
  const isStruck = struckIn(tournament);
  for (const match of matchesOf(tournament, stage)) {
    const result = resultOf(tournament, match);
    if (!result || isStruck(match)) continue;
    if (result.kind === 'bye' && !isOver && !isPublished(tournament, match)) continue;
    for (const team of [match.home, match.away].filter(isTeam)) {
      if (!records.has(team)) records.set(team, []);
      records.get(team)?.push(encounter(team, match, result, scoring));
    }
  }
  return records;
}
