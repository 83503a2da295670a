import { seededRandom, shuffle } from '@tradecraft/words';
import { ratingPoints, UNRATED } from '../ratings';
import type { EntrantId } from '../side';
import { evenParts } from './shapes';
import type { DrawHints } from './field';

const PASSES = 4;

interface Team {
  size: number;
  /** Of its players' ratings. */
  total: number;
}

interface Place {
  person: EntrantId;
  rating: number;
  hasPhone: boolean;
  team: Team;
}

/** Swaps any two whose teams that brings nearer in average rating. Each team keeps its number of phones. */
function even(places: Place[]): void {
  const spread = ({ total, size }: Team, gain: number) => (total + gain) ** 2 / size;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const a of places) {
      for (const b of places) {
        const [one, other, gain] = [a.team, b.team, b.rating - a.rating];
        if (gain <= 0 || one === other || a.hasPhone !== b.hasPhone) continue;
        if (spread(one, gain) + spread(other, -gain) >= spread(one, 0) + spread(other, 0)) continue;
        one.total += gain;
        other.total -= gain;
        a.team = other;
        b.team = one;
      }
    }
  }
}

/** Two or more teams of about that size, from four or more people. With `ratings` they are about as strong as each other. */
export function makeTeams(
  people: readonly EntrantId[],
  size: number,
  { ratings, withoutPhone = [], seed = 0 }: DrawHints,
): EntrantId[][] {
  const count = Math.max(2, Math.min(Math.round(people.length / size), Math.floor(people.length / 2)));
  const teams = evenParts(people.length, count).map((part): Team => ({ size: part, total: 0 }));
  const places = shuffle(people, seededRandom(seed))
    .map((person) => ({
      person,
      rating: ratings?.[person] ?? ratingPoints(UNRATED).rating,
      hasPhone: !withoutPhone.includes(person),
    }))
    .sort((a, b) => Number(b.hasPhone) - Number(a.hasPhone))
    .map((place, index): Place => ({ ...place, team: teams[index % count] as Team }));

  for (const { team, rating } of places) team.total += rating;
  if (ratings) even(places);
  return teams.map((team) => places.filter((place) => place.team === team).map(({ person }) => person));
}
