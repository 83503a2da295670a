import type { Scoring } from '@tradecraft/contracts';
import { type EntrantId, isSide, type SideId } from '../side';
import { isStageOver } from '../tournament/progress';
import { isProvisional, type MatchResult, resultOf, struckIn } from '../tournament/result';
import {
  entrantsOn,
  isPublished,
  type Match,
  matchesOf,
  opponentIn,
  type Tournament,
} from '../tournament/state';

export type Outcome = 'win' | 'draw' | 'loss' | 'bye' | 'forfeit';

/** A finished match as one side played it. */
export interface Encounter {
  match: number;
  round: number;
  opponent: SideId | null;
  outcome: Outcome;
  points: number;
  gamesWon: number;
  gamesLost: number;
  margin: number;
  provisional: boolean;
}

export type Records = ReadonlyMap<EntrantId, readonly Encounter[]>;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const pointsOf = (encounters: readonly Encounter[] = []) =>
  sum(encounters.map(({ points }) => points));

function outcomeFor(side: SideId, { kind, winner }: MatchResult): Outcome {
  if (winner === side) return kind === 'bye' ? 'bye' : 'win';
  if (kind === 'forfeit' || kind === 'double-forfeit') return 'forfeit';
  return winner ? 'loss' : 'draw';
}

function encounter(side: SideId, match: Match, result: MatchResult, scoring: Scoring): Encounter {
  const opponent = opponentIn(match, side);
  const outcome = outcomeFor(side, result);
  const atHome = side === match.home;
  return {
    match: match.number,
    round: match.round,
    opponent: isSide(opponent) ? opponent : null,
    outcome,
    points: scoring[outcome] ?? scoring.win,
    gamesWon: atHome ? result.homeGames : result.awayGames,
    gamesLost: atHome ? result.awayGames : result.homeGames,
    margin: atHome ? result.margin : 0 - result.margin,
    provisional: isProvisional(match),
  };
}

/** Each entrant's counted matches in a stage. A bye counts once its round is published, or the rest are over. */
export function recordsOf(tournament: Tournament, stage: number, scoring: Scoring): Records {
  const isOver = isStageOver(tournament, stage);
  const records = new Map<EntrantId, Encounter[]>();
  const isStruck = struckIn(tournament);
  for (const match of matchesOf(tournament, stage)) {
    const result = resultOf(tournament, match);
    if (!result || isStruck(match)) continue;
    if (result.kind === 'bye' && !isOver && !isPublished(tournament, match)) continue;
    for (const side of [match.home, match.away].filter(isSide)) {
      for (const entrant of entrantsOn(side)) {
        if (!records.has(entrant)) records.set(entrant, []);
        records.get(entrant)?.push(encounter(side, match, result, scoring));
      }
    }
  }
  return records;
}
