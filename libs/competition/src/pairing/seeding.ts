import type { TournamentPlan } from '@tradecraft/contracts';
import { type Random, shuffle } from '@tradecraft/words';
import { ratingPoints, UNRATED } from '../ratings';
import type { EntrantId } from '../side';

/** The teams from first seed to last. Teams on the same rating keep the order in which they were entered. */
export function seedEntrants(
  seeding: TournamentPlan['seeding'],
  teams: readonly EntrantId[],
  ratings: Readonly<Record<EntrantId, number>>,
  random: Random,
): EntrantId[] {
  if (seeding === 'manual') return [...teams];
  if (seeding === 'random') return shuffle(teams, random);
  const ratingOf = (team: EntrantId) => ratings[team] ?? ratingPoints(UNRATED).rating;
  return teams.toSorted((a, b) => ratingOf(b) - ratingOf(a));
}

/** Deals seeds into groups back and forth (A B C C B A), so that the groups are about as strong as each other. */
export function snakeGroups(seeds: readonly EntrantId[], count: number): EntrantId[][] {
  const groupOf = (index: number) => {
    const step = index % (2 * count);
    return step < count ? step : 2 * count - 1 - step;
  };
  return Array.from({ length: count }, (_, group) => seeds.filter((_, index) => groupOf(index) === group));
}
