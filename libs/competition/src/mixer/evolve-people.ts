import { type EntrantId, type LineUps, peopleAt, withPeople } from '../side';
import { isPublished, type Match, type Tournament } from '../tournament/state';

export function withLineUps(tournament: Tournament, match: Match, lineUps: LineUps): Partial<Match> {
  const staying = peopleAt(lineUps);
  const leavers = peopleAt(match.lineUps).filter((person) => !staying.includes(person));
  return isPublished(tournament, match)
    ? { lineUps, departed: [...(match.departed ?? []), ...leavers] }
    : { lineUps };
}

export function withMerger(tournament: Tournament, from: EntrantId, into: EntrantId): Tournament {
  const merged = (person: EntrantId) => (person === from ? into : person);
  return {
    ...tournament,
    entrants: tournament.entrants.map((entrant) => ({ ...entrant, id: merged(entrant.id) })),
    stages: tournament.stages.map((stage) => ({
      ...stage,
      seeds: stage.seeds.map(merged),
      groups: stage.groups.map((group) => group.map(merged)),
    })),
    matches: tournament.matches.map((match) =>
      match.lineUps
        ? { ...match, lineUps: withPeople(match.lineUps, merged), departed: match.departed?.map(merged) }
        : match,
    ),
  };
}
