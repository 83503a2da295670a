import { MINUTE_MS } from '@tradecraft/contracts';
import { type Match, type MatchGame, openGameOf, roundOf, type Tournament } from './state';
import { hasWindow, isArranged, isUnarranged, noticeOf, windowOf } from './windows';

export interface Deadlines {
  /** A team that isn't ready by then forfeits. */
  forfeitAt: number | null;
  timeCapAt: number | null;
}

const NO_DEADLINES: Deadlines = { forfeitAt: null, timeCapAt: null };

/** In a window, a match has no time until one is agreed. */
export const scheduledTime = (tournament: Tournament, match: Match) =>
  match.startsAt ??
  match.keptAt ??
  (hasWindow(tournament, match) ? null : roundOf(tournament, match).startsAt);

/** In milliseconds, and infinite where there is no limit. Without a grace period, the time cap serves as one. */
export function limitsOf({ plan: { graceMinutes, timeCapMinutes } }: Tournament) {
  const length = (minutes: number | null) => Math.round((minutes ?? Infinity) * MINUTE_MS);
  return { grace: length(graceMinutes ?? timeCapMinutes), cap: length(timeCapMinutes) };
}

/** The grace period counts for each game, and the time cap for the series. Neither starts before the match's time. */
export function startsOf(tournament: Tournament, match: Match, open: MatchGame) {
  const scheduled = scheduledTime(tournament, match) ?? 0;
  return {
    graceFrom: Math.max(scheduled, open.orderedAt, match.clock.graceFrom),
    capFrom: Math.max(scheduled, match.clock.capFrom),
  };
}

/** The deadlines that screens show, and the only ones that `expire` enforces. */
export function deadlinesOf(tournament: Tournament, match: Match): Deadlines {
  const open = openGameOf(match);
  const { waits, pausedAt, timeUp } = match.clock;
  if (!open || match.timeCalled || waits || isUnarranged(tournament, match)) return NO_DEADLINES;

  const { grace, cap } = limitsOf(tournament);
  const { graceFrom, capFrom } = startsOf(tournament, match, open);
  const forfeitAt = open.started || grace === Infinity ? null : graceFrom + grace;
  // A cap that would end before the teams even have to be there counts from their start instead.
  const awaitsStart = open.startsCap && forfeitAt !== null && capFrom + cap < forfeitAt;
  const isCapped = cap !== Infinity && pausedAt === null && !timeUp && !awaitsStart;
  return { forfeitAt, timeCapAt: isCapped ? capFrom + cap : null };
}

/** When its window's end decides the match, or hands it to the organiser. Null once a grace period or play has taken over. */
export function closesOn(tournament: Tournament, match: Match): number | null {
  const window = windowOf(tournament, match);
  const open = window && openGameOf(match);
  if (!open || open.started || match.timeCalled || awaitsNewTime(tournament, match)) return null;
  if (!isArranged(match)) return window.closesAt;
  if (limitsOf(tournament).grace !== Infinity) return null;
  const due = Math.max(match.startsAt ?? 0, open.orderedAt);
  return Math.max(window.closesAt, due + noticeOf(tournament, match));
}

/** Teams with no time are reminded while an offer can still stand long enough, and again if the window grows much longer. */
export function nextReminder(tournament: Tournament, matches = tournament.matches): number | null {
  let next = Infinity;
  for (const match of matches) {
    const closesAt = isUnarranged(tournament, match) ? closesOn(tournament, match) : null;
    if (closesAt === null) continue;
    const notice = noticeOf(tournament, match);
    const at = closesAt - 2 * notice;
    if ((match.arranging.reminded.window ?? -Infinity) < at - notice) next = Math.min(next, at);
  }
  return next === Infinity ? null : next;
}

export function nextDeadline(tournament: Tournament, matches = tournament.matches): number | null {
  let next = Infinity;
  for (const match of matches) {
    const { forfeitAt, timeCapAt } = deadlinesOf(tournament, match);
    next = Math.min(
      next,
      forfeitAt ?? Infinity,
      timeCapAt ?? Infinity,
      closesOn(tournament, match) ?? Infinity,
    );
  }
  return next === Infinity ? null : next;
}

/** Why a deadline that the plan calls for isn't running, if so. */
export function clockStateOf(tournament: Tournament, match: Match) {
  if (!openGameOf(match) || match.timeCalled) return undefined;
  const { waits, pausedAt, timeUp } = match.clock;
  const isPaused = pausedAt !== null && tournament.plan.timeCapMinutes !== null;
  return waits ?? (timeUp ? 'time-up' : isPaused ? 'paused' : undefined);
}

/** Nobody is due. The organiser gives it a time or a result, unless the teams agree a time or simply play. */
export function awaitsNewTime(tournament: Tournament, match: Match): boolean {
  const { waits } = match.clock;
  // In a window, it is for the teams to replace a time that an outage took.
  const isStuck =
    waits === 'outage' ? !hasWindow(tournament, match) : waits === 'unclaimed' || waits === 'unarranged';
  return isStuck && !!openGameOf(match);
}
