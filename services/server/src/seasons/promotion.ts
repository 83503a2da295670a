/** How many change places between two divisions: never more than half of either, so nobody is due to go both ways. */
const exchanged = (promoted: number, upper: number, lower: number) =>
  Math.min(promoted, Math.floor(upper / 2), Math.floor(lower / 2));

/** Whether a place, counted from 1 in a division counted from 0, goes up or down if every team returns. */
export function zoneOf(sizes: readonly number[], promoted: number, level: number, place: number) {
  const [above = 0, size = 0, below = 0] = [sizes[level - 1], sizes[level], sizes[level + 1]];
  if (place <= exchanged(promoted, above, size)) return 'promotion';
  return place > size - exchanged(promoted, size, below) ? 'relegation' : undefined;
}

/**
 * Next season's divisions, from the last one's final places. Each but the lowest keeps its size. A place that a team
 * leaves empty saves the best relegated team first, and then promotes the next best from below.
 */
export function promote(
  last: readonly (readonly string[])[],
  promoted: number,
  returns: (team: string) => boolean,
): string[][] {
  const placed = new Set<string>();
  const waiting = (teams: readonly string[]) => teams.filter((team) => returns(team) && !placed.has(team));

  return last.map((own, level) => {
    const fallen = waiting(last.slice(0, level).flat());
    const below = last[level + 1];
    if (!below) return [...fallen, ...waiting(own)];

    const count = exchanged(promoted, own.length, below.length);
    const safe = own.length - count;
    const hopeful = waiting(below);
    const division = [
      ...fallen,
      ...waiting(own.slice(0, safe)),
      ...hopeful.slice(0, count),
      ...waiting(own.slice(safe)),
      ...hopeful.slice(count),
    ].slice(0, own.length);
    for (const team of division) placed.add(team);
    return division;
  });
}
