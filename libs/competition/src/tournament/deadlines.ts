import { type Match, type MatchGame, openGameOf, roundOf, type Tournament } from './state';

const MINUTE = 60_000;

export interface Deadlines {
  /** A team that isn't ready by then forfeits. */
  forfeitAt: number | null;
  timeCapAt: number | null;
}

const NO_DEADLINES: Deadlines = { forfeitAt: null, timeCapAt: null };

export const scheduledTime = (tournament: Tournament, match: Match) =>
  match.startsAt ?? match.keptAt ?? roundOf(tournament, match).startsAt;

/** In milliseconds, and infinite where there is no limit. Without a grace period, the time cap serves as one. */
export function limitsOf({ plan: { graceMinutes, timeCapMinutes } }: Tournament) {
  const length = (minutes: number | null) => Math.round((minutes ?? Infinity) * MINUTE);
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
  if (!open || match.timeCalled || waits) return NO_DEADLINES;

  const { grace, cap } = limitsOf(tournament);
  const { graceFrom, capFrom } = startsOf(tournament, match, open);
  const forfeitAt = open.started || grace === Infinity ? null : graceFrom + grace;
  // A cap that would end before the teams even have to be there counts from their start instead.
  const awaitsStart = open.startsCap && forfeitAt !== null && capFrom + cap < forfeitAt;
  const isCapped = cap !== Infinity && pausedAt === null && !timeUp && !awaitsStart;
  return { forfeitAt, timeCapAt: isCapped ? capFrom + cap : null };
}

export function nextDeadline(tournament: Tournament, matches = tournament.matches): number | null {
  let next = Infinity;
  for (const match of matches) {
    const { forfeitAt, timeCapAt } = deadlinesOf(tournament, match);
    next = Math.min(next, forfeitAt ?? Infinity, timeCapAt ?? Infinity);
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
export const awaitsNewTime = (match: Match) =>
  !!openGameOf(match) && (match.clock.waits === 'outage' || match.clock.waits === 'unclaimed');
