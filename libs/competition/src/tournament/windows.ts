import { DAY_MS, MINUTE_MS, slotsOf } from '@tradecraft/contracts';
import { closingTime } from '../schedule';
import { isSide, type SideId } from '../side';
import { type Match, opponentIn, planOf, type Round, stageOf, type Tournament } from './state';

export interface Window {
  opensAt: number;
  closesAt: number;
}

type InStage = Pick<Match, 'stage'>;

const minutesOf = (tournament: Tournament, { stage }: InStage) =>
  planOf(tournament, stage).schedule?.windowMinutes;

export const hasWindows = ({ plan }: Tournament) =>
  plan.stages.some(({ schedule }) => schedule?.windowMinutes);

/** Time zones are slow to work with, and every match of a round asks. */
const known = new WeakMap<Round, { minutes: number; zone: string; window: Window }>();

export function windowOfRound(
  tournament: Tournament,
  place: Pick<Match, 'stage' | 'round'>,
): Window | undefined {
  const minutes = minutesOf(tournament, place);
  const round = minutes === undefined ? undefined : stageOf(tournament, place.stage).rounds[place.round - 1];
  if (!minutes || round?.startsAt == null) return undefined;
  const [zone, last] = [tournament.timeZone, known.get(round)];
  if (last?.minutes === minutes && last.zone === zone) return last.window;
  const window = { opensAt: round.startsAt, closesAt: closingTime(round.startsAt, minutes, zone) };
  known.set(round, { minutes, zone, window });
  return window;
}

export const hasWindow = (tournament: Tournament, match: Match) =>
  windowOfRound(tournament, match) !== undefined;

/** Its round's window, which a late start, an outage or an organiser may have lengthened for this match. */
export function windowOf(tournament: Tournament, match: Match): Window | undefined {
  const window = windowOfRound(tournament, match);
  return window && { ...window, closesAt: Math.max(window.closesAt, match.clock.openUntil) };
}

const lengthOf = (tournament: Tournament, match: InStage) => (minutesOf(tournament, match) ?? 0) * MINUTE_MS;

/** How long an offer must stand for its team to have tried. */
export const noticeOf = (tournament: Tournament, match: InStage) =>
  Math.min(DAY_MS, Math.round(lengthOf(tournament, match) / 4));

/** The least that teams get to arrange a match, however late they learn of it. */
export const shortestWindow = (tournament: Tournament, match: InStage) =>
  Math.round(lengthOf(tournament, match) / 2);

/** The teams have a time or have met, and no outage has spoilt that. */
export const isArranged = ({ startsAt, arranging, clock }: Match) =>
  (startsAt !== null || arranging.hasMet) && clock.waits !== 'outage' && clock.waits !== 'unarranged';

export const isUnarranged = (tournament: Tournament, match: Match) =>
  hasWindow(tournament, match) && !isArranged(match);

export const triedIn = ({ home, away, clock }: Match, now: number): SideId[] =>
  [home, away].filter(isSide).filter((side) => (clock.triedAt[side] ?? Infinity) <= now);

export const standingOffer = ({ proposal }: Match, now: number) =>
  proposal && slotsOf(proposal).some((slot) => slot >= now) ? proposal : null;

/** Whose turn it is to arrange the match: the team that owes an answer, or else those that have not tried. */
export function awaitedIn(match: Match, now: number): SideId[] {
  const offer = standingOffer(match, now);
  if (offer) return [opponentIn(match, offer.by)].filter(isSide);
  const [sides, tried] = [[match.home, match.away].filter(isSide), triedIn(match, now)];
  return tried.length === 1 ? sides.filter((side) => !tried.includes(side)) : sides;
}
