import { bracketOrder } from '../pairing/bracket';
import type { TeamId } from '../seat';
import { entrantOf, isTable, planOf, type Tournament } from '../tournament/state';
import { standingsOf } from './standings';

interface Qualifier {
  team: TeamId;
  group: number;
  place: number;
  pointsPerMatch: number;
}

/** Trades seeds between teams of the same place, so that no bracket opens with two teams of one group. */
function keepGroupsApart(seeds: Qualifier[]): void {
  const size = bracketOrder(seeds.length).length;
  const opponentAt = (index: number) => seeds[size - 1 - index];
  for (let index = seeds.length - 1; index >= size / 2; index--) {
    const team = seeds[index] as Qualifier;
    if (opponentAt(index)?.group !== team.group) continue;
    const trade = seeds.findLastIndex(
      (other, at) =>
        other.place === team.place && other.group !== team.group && opponentAt(at)?.group !== team.group,
    );
    if (trade >= 0) [seeds[index], seeds[trade]] = [seeds[trade] as Qualifier, team];
  }
}

/** The next stage's seeds: group winners first, by points a match, then runners-up. A team that left gives up its place. */
export function qualifiersOf(
  tournament: Tournament,
  stage: number,
  tables = standingsOf(tournament, stage),
): TeamId[] {
  const plan = planOf(tournament, stage);
  const next = tournament.plan.stages[stage];
  if (!next || !isTable(plan)) return [];

  const stayed = (team: TeamId) => (entrantOf(tournament, team)?.withdrawal?.stage ?? Infinity) > stage;
  const seeds = tables
    .flatMap((rows, group) =>
      rows
        .filter(({ team }) => stayed(team))
        .slice(0, plan.advance)
        .map(({ team, points, encounters }, place) => ({
          team,
          group,
          place,
          pointsPerMatch: points / (encounters.length || 1),
        })),
    )
    .sort((a, b) => a.place - b.place || b.pointsPerMatch - a.pointsPerMatch);
  if (!isTable(next)) keepGroupsApart(seeds);
  return seeds.map(({ team }) => team);
}
