import { suggestTimes } from '@tradecraft/competition';
import { type Arrangement, type Availability, HOUR_MS, WEEK_MS } from '@tradecraft/contracts';
import { isPlayedBy } from '../sheets/sheet-match';
import type { Fixture } from '../team-fixtures';
import { lengthOf } from '../views/calendar';

/** The other captain needs time to answer. */
const SOONEST_MS = 3 * HOUR_MS;
const WITHOUT_WINDOW_MS = WEEK_MS;

/** `players` has what each team's players have said, by team, home first. */
export function suggestionsFor(
  { context: { sheet, league }, match }: Fixture,
  players: Map<string, Availability[]>,
): Arrangement['suggestions'] {
  const { window, status, cancelled, bestOf } = match.facts;
  if (cancelled || (status !== 'open' && status !== 'scheduled')) return [];
  const from = Math.max(Date.now() + SOONEST_MS, window?.opensAt ?? 0);
  const busy = sheet.matches.flatMap((other) => {
    const { startsAt } = other.facts;
    const clashes =
      other !== match && !other.result && [...players.keys()].some((team) => isPlayedBy(other, team));
    return clashes && startsAt !== null
      ? [{ from: startsAt, until: startsAt + lengthOf(sheet, other.facts.bestOf) }]
      : [];
  });
  return suggestTimes({
    from,
    until: window?.closesAt ?? from + WITHOUT_WINDOW_MS,
    length: lengthOf(sheet, bestOf),
    teams: [...players.values()],
    busy,
    timeZone: league.time_zone,
  });
}
