import { MINUTE_MS } from '@tradecraft/contracts';
import {
  closesOn,
  type Match,
  matchOf,
  needsOrganiser,
  type Outage,
  planOf,
  type SideId,
  type Tournament,
  type TournamentEvent,
  windowOf,
} from '../../src';
import { check } from './invariants';
import type { World } from './world';

interface Offer {
  by: SideId;
  since: number;
  /** When its last slot passed, or it was replaced or taken back. */
  until: number;
  /** How long it had to stand. */
  notice: number;
  isAnswer: boolean;
}

/** What captains really did, kept apart from what the tournament made of it. */
export class Offers {
  private readonly byMatch = new Map<number, Offer[]>();
  private readonly agreed = new Set<number>();

  of({ number }: Match, side: SideId): Offer[] {
    return this.byMatch.get(number)?.filter(({ by }) => by === side) ?? [];
  }

  hasAgreed({ number }: Match): boolean {
    return this.agreed.has(number);
  }

  follow(event: TournamentEvent, tournament: Tournament, now: number): void {
    if (event.type === 'match-seated') this.byMatch.delete(event.match);
    if (event.type === 'stage-drawn')
      for (const { stage, number } of tournament.matches)
        if (stage >= event.stage) this.byMatch.delete(number);
    if (!('match' in event)) return;
    if (event.type === 'match-moved' && event.triedAt) this.agreed.add(event.match);

    const offers = this.byMatch.get(event.match) ?? [];
    const standing = offers.find(({ until }) => until >= now);
    const ends = ['time-proposed', 'proposal-dropped', 'match-moved', 'match-awarded', 'match-game-started'];
    if (standing && ends.includes(event.type)) standing.until = now - 1;
    if (event.type !== 'time-proposed') return;

    const minutes = planOf(tournament, matchOf(tournament, event.match).stage).schedule?.windowMinutes;
    const notice = ((minutes ?? Infinity) * MINUTE_MS) / 4;
    const isAnswer = !!minutes && !!standing && standing.by !== event.by;
    const until = Math.max(event.startsAt, ...(event.slots ?? []));
    this.byMatch.set(event.match, [...offers, { by: event.by, since: now, until, notice, isAnswer }]);
  }
}

/** `match` is as it was shown when its window closed. */
export function checkClosing(world: World, before: Tournament, match: Match): void {
  const { shown, now, offers, outages, games } = world;
  const after = matchOf(shown, match.number);
  check(now >= windowOf(before, match)!.closesAt, 'a window closes before the time shown');
  if (after.award?.kind !== 'forfeit')
    return check(needsOrganiser(shown, after), 'a window closes, and nobody is to decide');

  const { absent } = after.award;
  const served = (from: number, until: number) =>
    outages.reduce(
      (time, { began, ended }) => time - Math.max(0, Math.min(ended, until) - Math.max(began, from)),
      until - from,
    );
  const hasTried = ({ isAnswer, since, until, notice }: Offer) =>
    isAnswer || served(since, Math.min(until, now)) >= notice;
  check(match.startsAt === null, 'teams that had a time forfeit for their silence');
  for (const side of [match.home, match.away] as SideId[]) {
    if (absent.includes(side)) check(!offers.of(match, side).some(hasTried), 'a team that tried forfeits');
    else check(offers.of(match, side).length > 0 || offers.hasAgreed(match), 'a silent team wins');
  }
  const { dealtAt } = games.get(match.games.at(-1)!.id);
  check(
    served(dealtAt, now) >= (world.leastWindow * MINUTE_MS) / 2,
    'teams forfeit with under half a window',
  );
}

export function checkWindowKept(before: Tournament, after: Tournament, { began, ended }: Outage): void {
  for (const match of before.matches) {
    const [was, is] = [closesOn(before, match), closesOn(after, matchOf(after, match.number))];
    if (was === null || is === null) continue;
    const lost = Math.max(0, ended - Math.max(began, windowOf(before, match)!.opensAt));
    check(is >= was + lost, `an outage takes time from the window of match ${match.number}`);
  }
}
