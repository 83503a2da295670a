import { MINUTE_MS } from '@tradecraft/contracts';
import { limitsOf, scheduledTime, startsOf } from './deadlines';
import type { TournamentEvent } from './events';
import { evolve } from './evolve';
import { type Match, type MatchClock, type MatchGame, openGameOf, type Tournament } from './state';
import { windowCredits, windowsUncreditedSince } from './window-clocks';
import { hasWindow, hasWindows, isUnarranged } from './windows';

/** A spell in which no move could be made. */
export interface Outage {
  began: number;
  ended: number;
}

export interface Moment {
  now: number;
  /** Oldest first. Those that a match has been credited with are passed over. */
  outages?: readonly Outage[];
}

/** After this long, teams that were waiting for their game have gone home. */
const LONG_OUTAGE_MS = 15 * MINUTE_MS;

export const clockChanged = ({ number }: Match, clock: Partial<MatchClock>): TournamentEvent => ({
  type: 'match-clock-changed',
  match: number,
  clock,
});

/** How much of a spell a clock that counts from `from` has lost. */
const lostIn = ({ began, ended }: Outage, from: number) => Math.max(0, ended - Math.max(began, from));

/** The matches that have a deadline, or are waiting to have one, each with its open game. */
function timed(tournament: Tournament): [Match, MatchGame][] {
  const found: [Match, MatchGame][] = [];
  if (limitsOf(tournament).grace === Infinity) return found;
  for (const match of tournament.matches) {
    const open = openGameOf(match);
    if (open && !match.timeCalled && !isUnarranged(tournament, match)) found.push([match, open]);
  }
  return found;
}

function uncreditedSince(tournament: Tournament, match: Match, open: MatchGame): number {
  if (match.clock.waits) return Infinity;
  const { graceFrom, capFrom } = startsOf(tournament, match, open);
  return Math.max(match.clock.creditedTo, Math.min(graceFrom, capFrom));
}

/** An outage that ended by then can change no deadline. Infinite if no clock is set. */
export const outagesMatterSince = (tournament: Tournament): number =>
  Math.min(
    windowsUncreditedSince(tournament),
    ...timed(tournament).map(([match, open]) => uncreditedSince(tournament, match, open)),
  );

function afterOutage(
  tournament: Tournament,
  match: Match,
  open: MatchGame,
  outage: Outage,
): Partial<MatchClock> {
  const { graceFrom, capFrom } = startsOf(tournament, match, open);
  const lost = lostIn(outage, graceFrom);
  const fellDue = graceFrom >= outage.began && graceFrom === scheduledTime(tournament, match);
  if (!open.started && lost > 0 && (fellDue || lost >= LONG_OUTAGE_MS))
    return hasWindow(tournament, match) ? { waits: 'outage', creditedTo: outage.ended } : { waits: 'outage' };

  // What falls within a pause is credited when the pause ends.
  const unpaused = { ...outage, ended: Math.min(outage.ended, match.clock.pausedAt ?? Infinity) };
  return {
    graceFrom: graceFrom + lost,
    capFrom: capFrom + lostIn(unpaused, capFrom),
    creditedTo: outage.ended,
  };
}

/** What has become of the clocks by now: outages are credited, and no team is due while it plays another match. */
export function clockEvents(tournament: Tournament, { now, outages = [] }: Moment): TournamentEvent[] {
  const matches = timed(tournament);
  const playing = new Set(matches.flatMap(([{ home, away }, { started }]) => (started ? [home, away] : [])));
  const events: TournamentEvent[] = [];

  for (const [before, open] of matches) {
    let match = before;
    const change = (clock: Partial<MatchClock>) => {
      events.push(clockChanged(match, clock));
      match = { ...match, clock: { ...match.clock, ...clock } };
    };
    for (const outage of outages) {
      if (outage.ended > uncreditedSince(tournament, match, open))
        change(afterOutage(tournament, match, open, outage));
    }

    const isBusy = !open.started && (playing.has(match.home) || playing.has(match.away));
    if (isBusy && !match.clock.waits && startsOf(tournament, match, open).graceFrom <= now)
      change({ waits: 'other-match' });
    if (!isBusy && match.clock.waits === 'other-match') change({ waits: null, graceFrom: now, capFrom: now });
  }
  if (outages.length === 0 || !hasWindows(tournament)) return events;
  return [...events, ...windowCredits(events.reduce(evolve, tournament), outages)];
}

/** The tournament as the next command would find it. Views read this, so what they show is what will be enforced. */
export const asOf = (tournament: Tournament, moment: Moment): Tournament =>
  clockEvents(tournament, moment).reduce(evolve, tournament);

/** The time cap gets back the length of the pause. */
export function resumed(tournament: Tournament, match: Match, at: number): TournamentEvent[] {
  const [open, began] = [openGameOf(match), match.clock.pausedAt];
  if (!open || began === null) return [];
  const { capFrom } = startsOf(tournament, match, open);
  const lost = lostIn({ began, ended: at }, capFrom);
  return [clockChanged(match, lost > 0 ? { pausedAt: null, capFrom: capFrom + lost } : { pausedAt: null })];
}

/** A change of plan never springs a deadline on a team: it keeps the old one, or gets the whole of the new period. */
export function fairNotice(before: Tournament, after: Tournament, now: number): TournamentEvent[] {
  const [was, is] = [limitsOf(before), limitsOf(after)];
  return timed(after).flatMap(([match, open]) => {
    const former = before.matches[match.number - 1] as Match;
    const [old, next] = [startsOf(before, former, open), startsOf(after, match, open)];
    const clock: Partial<MatchClock> = {};
    for (const [from, limit] of [
      ['graceFrom', 'grace'],
      ['capFrom', 'cap'],
    ] as const) {
      const wasDue = !former.clock.waits && !isUnarranged(before, former);
      const promised = wasDue ? old[from] + was[limit] : Infinity;
      const earliest = Math.min(promised - is[limit], now);
      if (is[limit] !== Infinity && next[from] < earliest) clock[from] = earliest;
    }
    return Object.keys(clock).length > 0 ? [clockChanged(match, clock)] : [];
  });
}

/** With a limit that the plan has dropped goes whatever it held up. */
export function limitsLifted(tournament: Tournament): TournamentEvent[] {
  const { grace, cap } = limitsOf(tournament);
  return tournament.matches
    .filter(openGameOf)
    .flatMap((match) => [
      ...(grace === Infinity && match.clock.waits && !isUnarranged(tournament, match)
        ? [clockChanged(match, { waits: null })]
        : []),
      ...(cap === Infinity && match.clock.timeUp ? [clockChanged(match, { timeUp: false })] : []),
    ]);
}
