import blossom from 'edmonds-blossom-fixed';
import { NOBODY, type Pairing } from '../side';
import { forbiddenIn, MAX_START_IMBALANCE, type SwissField, type SwissTeam } from './swiss-field';
import { avoidDeadEnd } from './swiss-lookahead';

// Each of the first four outweighs all that the lesser ones can add up to in a round of a real event.
const COST = {
  forbidden: 1e14,
  secondBye: 1e13,
  rematch: 1e11,
  startsOutOfBalance: 1e9,
  scoreGapSquared: 4000,
  sameStartDue: 600,
};
const HEAVIEST = 1e15;
const WIDEST_GAP = 30;

const meetings = (team: SwissTeam, other: string) => team.met.filter((met) => met === other).length;

function startsCost(a: SwissTeam, b: SwissTeam): number {
  if (a.startBalance * b.startBalance <= 0) return 0;
  const lesser = Math.min(Math.abs(a.startBalance), Math.abs(b.startBalance));
  return lesser >= MAX_START_IMBALANCE ? COST.startsOutOfBalance : COST.sameStartDue;
}

/** The cost of each possible pairing, by places in the field. The place after the last is the bye. */
function costsOf({ teams, forbiddenPairs }: SwissField): (high: number, low: number) => number {
  const isForbidden = forbiddenIn(forbiddenPairs);
  const scores = [...new Set(teams.map(({ points }) => points))];
  const level = teams.map(({ points }) => scores.indexOf(points));
  const sizes = scores.map((score) => teams.filter(({ points }) => points === score).length);
  const gapCost = (gap: number) => Math.min(gap, WIDEST_GAP) ** 2 * COST.scoreGapSquared;

  return (high, low) => {
    const [a, b] = [teams[high] as SwissTeam, teams[low]];
    const highLevel = level[high] as number;
    if (!b)
      return meetings(a, NOBODY) * COST.secondBye + gapCost(scores.length - highLevel) + 4 * (low - high);

    const gap = (level[low] as number) - highLevel;
    // On equal points the top half meets the bottom half. Across a gap, the nearest teams meet.
    const idealDistance = gap === 0 ? (sizes[highLevel] as number) >> 1 : 1;
    return (
      (isForbidden(a.team, b.team) ? COST.forbidden : 0) +
      meetings(a, b.team) * COST.rematch +
      startsCost(a, b) +
      gapCost(gap) +
      Math.abs(low - high - idealDistance)
    );
  };
}

/** The team that has started less often starts. If level, the one that didn't start last time. */
function withStarter(high: SwissTeam, low: SwissTeam, table: number): Pairing {
  const due = ({ startBalance, startedLast }: SwissTeam) =>
    -4 * startBalance + (startedLast === null ? 0 : startedLast ? -1 : 1);
  const highStarts = due(high) === due(low) ? table % 2 === 0 : due(high) > due(low);
  return highStarts ? { home: high.team, away: low.team } : { home: low.team, away: high.team };
}

/** Pairs a round as the cheapest perfect matching. Top tables come first, and a bye last. */
export function pairSwiss(field: SwissField): Pairing[] {
  const { teams } = field;
  const places = teams.length + (teams.length % 2);
  const cost = costsOf(field);

  const edges: [number, number, number][] = [];
  for (let high = 0; high < places; high++) {
    for (let low = high + 1; low < places; low++) edges.push([high, low, HEAVIEST - cost(high, low)]);
  }
  const cheapest = blossom(edges, true)
    .flatMap((low, high) => (low > high ? [[teams[high] as SwissTeam, teams[low]] as const] : []))
    .map(([high, low], table) => (low ? withStarter(high, low, table) : { home: high.team, away: NOBODY }));

  const place = new Map(teams.map(({ team }, index) => [team, index]));
  const table = ({ home, away }: Pairing) =>
    away === NOBODY ? places : Math.min(place.get(home) ?? 0, place.get(away) ?? 0);
  return avoidDeadEnd(field, cheapest).toSorted((a, b) => table(a) - table(b));
}
