import type { Moment, Outage } from './clocks';
import { closesOn } from './deadlines';
import type { TournamentEvent } from './events';
import { resultOf } from './result';
import { type Match, type MatchClock, openGameOf, type Tournament } from './state';
import { hasWindows, shortestWindow, type Window, windowOf, windowOfRound } from './windows';

const changed = ({ number }: Match, clock: Partial<MatchClock>): TournamentEvent => ({
  type: 'match-clock-changed',
  match: number,
  clock,
});

const isWaiting = (match: Match) =>
  openGameOf(match)?.started === false && match.clock.waits !== 'unarranged';

/** An outage that ended by then can lengthen no window. A match that is still to be dealt will be owed its round's. */
export function windowsUncreditedSince(tournament: Tournament): number {
  let since = Infinity;
  for (const match of hasWindows(tournament) ? tournament.matches : []) {
    const matters = match.games.length === 0 ? !resultOf(tournament, match) : isWaiting(match);
    const window = matters ? windowOfRound(tournament, match) : undefined;
    if (window) since = Math.min(since, Math.max(window.opensAt, match.clock.windowCreditedTo));
  }
  return since;
}

function afterOutage(tournament: Tournament, match: Match, window: Window, { began, ended }: Outage) {
  const { triedAt, waits, openUntil, windowCreditedTo } = match.clock;
  const lost = ended - Math.max(began, window.opensAt, windowCreditedTo);
  const closesAt = closesOn(tournament, match) ?? window.closesAt;
  // Teams whose time it took need long enough to find another.
  const isSpoilt = waits === 'outage' && match.clock.creditedTo >= ended;
  return {
    openUntil: Math.max(
      began <= closesAt ? closesAt + lost : openUntil,
      isSpoilt ? ended + shortestWindow(tournament, match) : 0,
    ),
    windowCreditedTo: ended,
    // An offer doesn't stand while nobody can answer it.
    triedAt: Object.fromEntries(
      Object.entries(triedAt).map(([side, at]) => [side, at > began ? at + lost : at]),
    ),
  };
}

/** Each window gets back the time that outages took from it. */
export function windowCredits(tournament: Tournament, outages: readonly Outage[]): TournamentEvent[] {
  return tournament.matches.filter(isWaiting).flatMap((before) => {
    let [match, credit] = [before, undefined as Partial<MatchClock> | undefined];
    for (const outage of outages) {
      const window = windowOf(tournament, match);
      if (!window || outage.ended <= Math.max(window.opensAt, match.clock.windowCreditedTo)) continue;
      credit = afterOutage(tournament, match, window, outage);
      match = { ...match, clock: { ...match.clock, ...credit } };
    }
    return credit ? [changed(match, credit)] : [];
  });
}

/** Until when a match that is dealt now stays open, if its teams are to arrange it. */
export function openUntilOnDeal(tournament: Tournament, match: Match, { now, outages = [] }: Moment) {
  const window = windowOfRound(tournament, match);
  if (!window) return undefined;
  let { closesAt } = window;
  for (const { began, ended } of match.games.length === 0 ? outages : [])
    if (began <= closesAt) closesAt += Math.max(0, ended - Math.max(began, window.opensAt));
  // With nothing to add, the match goes on following its round, also to an earlier time.
  const least = Math.max(closesAt, now + shortestWindow(tournament, match));
  return Math.max(match.clock.openUntil, least > window.closesAt ? least : 0);
}

/** A change of plan or of a round's time never shuts a window on the teams. */
export function windowNotice(before: Tournament, after: Tournament, now: number): TournamentEvent[] {
  return (hasWindows(after) ? after.matches : []).flatMap((match) => {
    const closesAt = closesOn(after, match);
    if (closesAt === null) return [];
    const promised = closesOn(before, before.matches[match.number - 1] as Match) ?? Infinity;
    const openUntil = Math.min(promised, now + shortestWindow(after, match));
    return closesAt < openUntil ? [changed(match, { openUntil })] : [];
  });
}
