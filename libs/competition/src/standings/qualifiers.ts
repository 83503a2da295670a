import { standingsOf } from '../formats';
import { bracketOrder } from '../pairing/bracket';
import type { EntrantId } from '../side';
import { entrantOf, isTable, planOf, type Tournament } from '../tournament/state';

interface Qualifier {
  entrant: EntrantId;
  group: number;
  place: number;
  pointsPerMatch: number;
}

/** Trades seeds between entrants of the same place, so that no bracket opens with two entrants of one group. */
function keepGroupsApart(seeds: Qualifier[]): void {
  const size = bracketOrder(seeds.length).length;
  const opponentAt = (index: number) => seeds[size - 1 - index];
  for (let index = seeds.length - 1; index >= size / 2; index--) {
    const entrant = seeds[index] as Qualifier;
    if (opponentAt(index)?.group !== entrant.group) continue;
    const trade = seeds.findLastIndex(
      (other, at) =>
        other.place === entrant.place &&
        other.group !== entrant.group &&
        opponentAt(at)?.group !== entrant.group,
    );
    if (trade >= 0) [seeds[index], seeds[trade]] = [seeds[trade] as Qualifier, entrant];
  }
}

/** The next stage's seeds: group winners first, by points a match, then runners-up. A entrant that left gives up its place. */
export function qualifiersOf(
  tournament: Tournament,
  stage: number,
  tables = standingsOf(tournament, stage),
): EntrantId[] {
  const plan = planOf(tournament, stage);
  const next = tournament.plan.stages[stage];
  if (!next || !isTable(plan)) return [];

  const stayed = (entrant: EntrantId) =>
    (entrantOf(tournament, entrant)?.withdrawal?.stage ?? Infinity) > stage;
  const seeds = tables
    .flatMap((rows, group) =>
      rows
        .filter(({ entrant }) => stayed(entrant))
        .slice(0, plan.advance)
        .map(({ entrant, points, encounters }, place) => ({
          entrant,
          group,
          place,
          pointsPerMatch: points / (encounters.length || 1),
        })),
    )
    .sort((a, b) => a.place - b.place || b.pointsPerMatch - a.pointsPerMatch);
  if (!isTable(next)) keepGroupsApart(seeds);
  return seeds.map(({ entrant }) => entrant);
}
