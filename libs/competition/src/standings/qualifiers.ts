import { standingsOf } from '../formats';
import { keepGroupsApart, keepGroupsApartAtFirst } from '../pairing/groups-apart';
import type { EntrantId } from '../side';
import { entrantOf, isTable, planOf, type Tournament } from '../tournament/state';
import { type Encounter, pointsOf } from './record';

const pointsPerMatch = (encounters: readonly Encounter[]) => pointsOf(encounters) / (encounters.length || 1);

/** The next stage's seeds: group winners first, by points a match, then runners-up. An entrant that left gives up its place. */
export function qualifiersOf(
  tournament: Tournament,
  stage: number,
  tables = standingsOf(tournament, stage),
): EntrantId[] {
  const plan = planOf(tournament, stage);
  const next = tournament.plan.stages[stage];
  if (!next || !isTable(plan)) return [];

  const groupsApart = tournament.stages[stage]?.groupsApart ?? true;
  const stayed = (entrant: EntrantId) =>
    (entrantOf(tournament, entrant)?.withdrawal?.stage ?? Infinity) > stage;
  const byPlace = tables
    .flatMap((rows, group) =>
      rows
        .filter(({ entrant }) => stayed(entrant))
        .slice(0, plan.advance)
        .map(({ entrant, encounters }, place) => ({
          entrant,
          group,
          place,
          // Only groups of odd size have weeks off, so those say nothing about which group's team did better.
          form: pointsPerMatch(groupsApart ? encounters.filter(({ opponent }) => opponent) : encounters),
        })),
    )
    .sort((a, b) => a.place - b.place || b.form - a.form);
  const part = groupsApart ? keepGroupsApart : keepGroupsApartAtFirst;
  return (isTable(next) ? byPlace : part(byPlace)).map(({ entrant }) => entrant);
}
