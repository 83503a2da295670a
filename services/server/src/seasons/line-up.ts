import type { SeasonTeam, TeamRef } from '@tradecraft/contracts';
import type { Tables } from '../platform/database';
import type { Sheet } from '../tournaments/sheets/sheet';
import { promote, zoneOf } from './promotion';
import type { SeasonRow } from './seasons.tables';

export interface LastSeason {
  promoted: number;
  /** Each with its teams, the champion first. */
  divisions: { name: string; places: string[] }[];
}

type Choice = Pick<Tables['season_teams'], 'plays' | 'division'>;

/** The play-offs rank those who reached them, and the table the rest. Whoever withdrew comes last. */
export function finalPlaces({ outline, standings }: Sheet): string[] {
  const ranked = standings.toReversed().flatMap(({ groups }) =>
    groups
      .flatMap(({ rows }) => rows)
      .sort((one, other) => one.rank - other.rank || other.points - one.points)
      .map(({ entrant }) => entrant),
  );
  const all = [...new Set([...ranked, ...outline.entrants.map(({ id }) => id)])];
  const gone = new Set(outline.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id));
  return [...all.filter((id) => !gone.has(id)), ...all.filter((id) => gone.has(id))];
}

function moveOf(division: number | null, last: SeasonTeam['last'], wasDoomed: boolean): SeasonTeam['move'] {
  if (division === null) return 'out';
  if (!last) return 'new';
  if (division !== last.division) return division < last.division ? 'promoted' : 'relegated';
  return wasDoomed ? 'reprieved' : 'stays';
}

/** Where each of the league's teams would play, in order of division and seed. An organiser's choice moves only that team. */
export function lineUpOf(
  { divisions, keeps_silent }: Pick<SeasonRow, 'divisions' | 'keeps_silent'>,
  teams: readonly TeamRef[],
  choices: ReadonlyMap<string, Choice>,
  lastSeason: LastSeason = { promoted: 0, divisions: [] },
): SeasonTeam[] {
  const before = new Map<string, NonNullable<SeasonTeam['last']>>();
  // A team that was entered in two divisions counts in the higher.
  const ladder = lastSeason.divisions.map(({ name, places }, level) => {
    const own = places.filter((team) => !before.has(team));
    own.forEach((team, index) => before.set(team, { division: level + 1, name, place: index + 1 }));
    return own;
  });
  const takesPart = (team: string) => {
    const { plays = null, division = null } = choices.get(team) ?? {};
    return division === null ? (plays ?? (keeps_silent && before.has(team))) : division > 0;
  };
  const earned = promote(ladder, lastSeason.promoted, takesPart);
  const levels = new Map(earned.flatMap((own, level) => own.map((team) => [team, level + 1] as const)));
  const seeds = new Map([...before.keys()].map((team, index) => [team, index]));
  const sizes = ladder.map(({ length }) => length);

  const lineUp = teams.map(({ id, name }): SeasonTeam => {
    const { plays = null, division: chosen = null } = choices.get(id) ?? {};
    const division = takesPart(id) ? Math.min(chosen ?? levels.get(id) ?? Infinity, divisions.length) : null;
    const last = before.get(id) ?? null;
    const wasDoomed =
      !!last && zoneOf(sizes, lastSeason.promoted, last.division - 1, last.place) === 'relegation';
    return {
      id,
      name,
      division,
      last,
      move: moveOf(division, last, wasDoomed),
      plays,
      placed: chosen !== null,
    };
  });
  const orderOf = ({ id, division }: SeasonTeam) =>
    (division ?? divisions.length + 1) * (seeds.size + 1) + (seeds.get(id) ?? seeds.size);
  return lineUp.sort((one, other) => orderOf(one) - orderOf(other));
}
