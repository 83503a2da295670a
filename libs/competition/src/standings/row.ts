import type { TieBreak } from '@tradecraft/contracts';
import type { EntrantId } from '../side';
import { type Encounter, type Outcome, pointsOf, sum } from './record';
import type { Figure } from './tie-breaks';

/** What puts an entrant above the next one, with the two figures that were compared. */
export interface Lead {
  /** `lot`: nothing parts two people in a mixer. */
  by: 'points' | TieBreak | 'seed' | 'progress' | 'final' | 'lot';
  own: number;
  other: number;
}

export interface StandingsRow {
  entrant: EntrantId;
  rank: number;
  points: number;
  played: number;
  wins: number;
  draws: number;
  /** Forfeits included. */
  losses: number;
  forfeits: number;
  byes: number;
  gamesWon: number;
  gamesLost: number;
  provisional: boolean;
  encounters: readonly Encounter[];
  figures: Figure[];
  /** Null in the last row. */
  lead: Lead | null;
  /** In a bracket: the round in which the entrant went out. */
  outInRound?: number;
}

/** A mixer can have several, and has none if no game was won. */
export const winnersAmong = <Row extends Pick<StandingsRow, 'rank' | 'wins'>>(rows: readonly Row[]) =>
  rows.filter(({ rank, wins }) => rank === 1 && wins > 0);

export function totalsOf(encounters: readonly Encounter[] = []) {
  const count = (...outcomes: Outcome[]) =>
    encounters.filter(({ outcome }) => outcomes.includes(outcome)).length;
  return {
    points: pointsOf(encounters),
    played: encounters.length - count('bye'),
    wins: count('win'),
    draws: count('draw'),
    losses: count('loss', 'forfeit'),
    forfeits: count('forfeit'),
    byes: count('bye'),
    gamesWon: sum(encounters.map(({ gamesWon }) => gamesWon)),
    gamesLost: sum(encounters.map(({ gamesLost }) => gamesLost)),
    provisional: encounters.some(({ provisional }) => provisional),
    encounters,
  };
}
