import { entrantsOn, type Match, matchesOf, resultOf, type Tournament } from '@tradecraft/competition';

/** Whose pages a change touches. */
export interface Concerned {
  matches: Match[];
  teams: string[];
}

const isRoundOver = (tournament: Tournament, { stage, round }: Match) =>
  matchesOf(tournament, stage, round).every((match) => resultOf(tournament, match));

/** Undefined if it may touch anyone's: a round that ends, for one, changes what every team is waiting for. */
export function concernedBy(before: Tournament, after: Tournament): Concerned | undefined {
  const isSameFrame =
    before.plan === after.plan &&
    before.stages === after.stages &&
    before.cancelled === after.cancelled &&
    before.matches.length === after.matches.length &&
    before.entrants.length === after.entrants.length &&
    after.entrants.every(({ id, withdrawal }, index) => {
      const old = before.entrants[index];
      return old?.id === id && old.withdrawal === withdrawal;
    });
  if (!isSameFrame) return undefined;

  const changes = after.matches.flatMap((match, index) => {
    const was = before.matches[index] as Match;
    return was === match ? [] : [{ was, match }];
  });
  const reachesOthers = ({ was, match }: (typeof changes)[number]) =>
    was.hold !== match.hold ||
    (!!(resultOf(before, was) ?? resultOf(after, match)) &&
      (isRoundOver(before, was) || isRoundOver(after, match)));
  if (changes.some(reachesOthers)) return undefined;

  const seats = changes.flatMap(({ was, match }) => [was.home, was.away, match.home, match.away]);
  const checkIns = after.entrants.filter((entrant, index) => entrant !== before.entrants[index]);
  return {
    matches: changes.map(({ match }) => match),
    teams: [...new Set([...seats.flatMap(entrantsOn), ...checkIns.map(({ id }) => id)])],
  };
}
