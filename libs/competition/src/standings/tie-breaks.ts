import type { TieBreak } from '@tradecraft/contracts';
import type { EntrantId } from '../side';
import { type Encounter, pointsOf, type Records, sum } from './record';

/** What one match adds to a figure. A bye has no opponent. */
export interface Term extends Pick<Encounter, 'match' | 'round' | 'opponent' | 'outcome'> {
  value: number;
}

export interface Figure {
  tieBreak: TieBreak;
  /** Always the sum of the terms. Null when head-to-head didn't come into it. */
  value: number | null;
  terms: Term[];
}

export interface Table {
  records: Records;
  /** In a Swiss a bye takes an opponent away, so it stands in for one. In a round robin every entrant has the same. */
  byeIsOpponent: boolean;
}

const SHARE = { win: 1, bye: 1, draw: 0.5, loss: 0, forfeit: 0 };

function figure(
  tieBreak: TieBreak,
  encounters: readonly Encounter[],
  valueOf: (one: Encounter) => number,
): Figure {
  const terms = encounters.map((one) => {
    const { match, round, opponent, outcome } = one;
    return { match, round, opponent, outcome, value: valueOf(one) || 0 };
  });
  return { tieBreak, value: sum(terms.map(({ value }) => value)), terms };
}

export function figureOf(tieBreak: TieBreak, entrant: EntrantId, { records, byeIsOpponent }: Table): Figure {
  const all = records.get(entrant) ?? [];
  const played = all.filter(({ opponent }) => opponent);
  const strength = ({ opponent }: Encounter) => pointsOf(records.get(opponent ?? entrant));
  switch (tieBreak) {
    case 'head-to-head':
      return { tieBreak, value: null, terms: [] };
    case 'buchholz':
      return figure(tieBreak, byeIsOpponent ? all : played, strength);
    case 'sonneborn-berger':
      return figure(tieBreak, byeIsOpponent ? all : played, (one) => SHARE[one.outcome] * strength(one));
    case 'game-difference':
      return figure(tieBreak, played, ({ gamesWon, gamesLost }) => gamesWon - gamesLost);
    case 'agent-margin':
      return figure(tieBreak, played, ({ margin }) => margin);
  }
}

/** The mini-league of `level`, or undefined unless every two of them have met. */
export function headToHead(level: readonly EntrantId[], { records }: Table): Figure[] | undefined {
  const rivals = new Set<EntrantId | null>(level);
  const meetings = level.map((entrant) =>
    (records.get(entrant) ?? []).filter(({ opponent }) => rivals.has(opponent)),
  );
  const allMet = meetings.every(
    (list) => new Set(list.map(({ opponent }) => opponent)).size === level.length - 1,
  );
  return allMet ? meetings.map((list) => figure('head-to-head', list, ({ points }) => points)) : undefined;
}
